/** Labels for who sees what, from the rules by which the server sends it. */

import { plural, t } from '@lingui/core/macro';
import { list } from '../../lib/text';
import type { CoverageRule, CoverageRules, Timing } from '../../protocol';

type Part = keyof CoverageRule;

const PARTS: Record<Part, string> = {
  discussion: t({ message: 'the teams’ discussion', context: 'what a screen shows' }),
  commentary: t({ message: 'the commentary', context: 'what a screen shows' }),
  evaluation: t({ message: 'the evaluation', context: 'what a screen shows' }),
};

/** `undefined` for what is not shown while the game goes on. */
function inPlay(timing: Timing): string | undefined {
  if (timing.when === 'late') return plural(timing.turns, { one: '# turn late', other: '# turns late' });
  return timing.when === 'live' ? t({ message: 'live', context: 'without delay' }) : undefined;
}

/** What a screen gives away during play. `parts` are those that it has a place for. */
export function describeScreen(rule: CoverageRule, parts = Object.keys(PARTS) as Part[]): string {
  const timings = [...new Set(parts.flatMap(part => inPlay(rule[part]) ?? []))];
  const shown = timings.map(
    timing => `${list(parts.filter(part => inPlay(rule[part]) === timing).map(part => PARTS[part]))}, ${timing}`,
  );
  const what = shown.join('; ');
  return what ? t`Shows ${what}. Keep it out of the teams’ sight.` : t`Safe in front of the teams.`;
}

/** A team's member can open the public's page too. */
export function whoReadsCommentary(rules: CoverageRules): string {
  const timing = [rules.team.commentary, rules.public.commentary].find(inPlay);
  if (!timing) return t`The teams read the commentary only after the game.`;
  if (timing.when !== 'late') return t`Anyone can read the commentary live, the teams too.`;
  const { turns } = timing;
  return t`Anyone can read the commentary ${plural(turns, { one: '# turn', other: '# turns' })} late, the teams too.`;
}
