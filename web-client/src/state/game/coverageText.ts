/** Labels for who sees what, from the rules by which the server sends it. */

import { count, list } from '../../lib/text';
import type { CoverageRule, CoverageRules, Timing } from '../../protocol';

type Part = keyof CoverageRule;

const PARTS: Record<Part, string> = {
  discussion: 'the teams’ discussion',
  commentary: 'the commentary',
  evaluation: 'the evaluation',
};

/** `undefined` for what is not shown while the game goes on. */
function inPlay(timing: Timing): string | undefined {
  if (timing.when === 'late') return `${count(timing.turns, 'turn')} late`;
  return timing.when === 'live' ? 'live' : undefined;
}

/** What a screen gives away during play. `parts` are those that it has a place for. */
export function describeScreen(rule: CoverageRule, parts = Object.keys(PARTS) as Part[]): string {
  const timings = [...new Set(parts.flatMap(part => inPlay(rule[part]) ?? []))];
  const shown = timings.map(
    timing => `${list(parts.filter(part => inPlay(rule[part]) === timing).map(part => PARTS[part]))}, ${timing}`,
  );
  return shown.length ? `Shows ${shown.join('; ')}. Keep it out of the teams’ sight.` : 'Safe in front of the teams.';
}

/** A team's member can open the public's page too. */
export function whoReadsCommentary(rules: CoverageRules): string {
  const timing = inPlay(rules.team.commentary) ?? inPlay(rules.public.commentary);
  return timing
    ? `Anyone can read the commentary ${timing}, the teams too.`
    : 'The teams read the commentary only after the game.';
}
