/** Passes that answer one another. */

import type { Pass } from '../../protocol';
import type { TimelineEntry } from './timeline';

export const passOf = (entry?: TimelineEntry): Pass | undefined =>
  (entry?.step && 'turn' in entry.step.entry && entry.step.entry.turn.pass) || undefined;

export const samePass = (a?: Pass | null, b?: Pass | null): boolean =>
  Boolean(a && b && a.from === b.from && a.to === b.to);

const reversed = (pass?: Pass): Pass | undefined => pass && { from: pass.to, to: pass.from };

/** Whether neither board of a Pass has had a branch end on it, in any of `entries`. A Branching ends none. */
const keepsBoards = ({ from, to }: Pass, entries: (TimelineEntry | undefined)[]): boolean =>
  entries.every(entry => !entry?.step?.changes.branches.some(b => b.result && (b.board === from || b.board === to)));

/** The entries whose Pass the very next one undoes. An entry that undoes one is not itself among them. */
export function passedStraightBack(timeline: TimelineEntry[]): Set<number> {
  const found = new Set<number>();
  for (const [index, entry] of timeline.entries()) {
    const [pass, next] = [passOf(entry), timeline[index + 1]];
    const isUndone = pass && samePass(reversed(pass), passOf(next)) && keepsBoards(pass, [next]);
    if (isUndone && !found.has(index - 1)) found.add(index);
  }
  return found;
}

export interface QuickPass extends Pass {
  kind: 'back' | 'again';
}

/** For the team to move: the Pass that undoes the opponents' last, and its own last. */
export function quickPasses(timeline: TimelineEntry[]): QuickPass[] {
  const ply = timeline.at(-1)?.state.ply ?? 0;
  const quick = (kind: QuickPass['kind'], turn: number) => {
    const at = timeline.findIndex(({ state }) => state.ply === turn);
    const pass = kind === 'back' ? reversed(passOf(timeline[at])) : passOf(timeline[at]);
    return pass && keepsBoards(pass, timeline.slice(at + 1)) ? { kind, ...pass } : undefined;
  };
  const [back, again] = [quick('back', ply), quick('again', ply - 1)];
  return [back, samePass(back, again) ? undefined : again].flatMap(pass => pass ?? []);
}
