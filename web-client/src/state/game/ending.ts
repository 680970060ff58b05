/** Why a game has ended as it has. */

import { opposite, sideName } from '../../lib/chess/sides';
import { count, formatPoints } from '../../lib/text';
import type { Basis, Branch, GameView, Side } from '../../protocol';
import { statusName, teamName } from './text';

const loserOf = ({ result }: Branch): Side => (result === '1-0' ? 'black' : 'white');

/** What brought the last branches to their end. */
export function whyItEnded({ setup, state, progress: { stopped, decided } }: GameView): string {
  const last = state.branches.filter(branch => branch.result && branch.ended_ply === state.ply);
  if (stopped?.cause === 'turn_limit') return 'The turn limit was reached, so the boards were ruled on as they stood.';
  if (stopped && decided) return `${teamName(setup, decided)} could not be caught, so the rest was ruled on.`;
  if (last.some(({ status }) => status === 'timeout')) return `${teamName(setup, state.to_move)} ran out of time.`;
  const [first] = last;
  if (first && last.every(({ status, result }) => status === 'resigned' && result === first.result))
    return `${teamName(setup, loserOf(first))} resigned.`;
  return 'Every branch has ended.';
}

/** For a game whose last boards were ruled on together. */
export const whyStopped = (view: GameView): string | undefined =>
  view.progress.stopped ? whyItEnded(view) : undefined;

function describeBasis(basis: Basis, { result }: Branch): string {
  if (basis.by !== 'material') return basis.by === 'mate' ? 'mate cannot be stopped' : 'a draw can be claimed';
  if (basis.lead === 0) return 'material is level after the captures';
  const lead = `${basis.lead > 0 ? 'White' : 'Black'} is ${Math.abs(basis.lead)} up after the captures`;
  return result === '1/2-1/2' ? `${lead}, too little to win` : lead;
}

export interface Scoring {
  boards: number[];
  /** "6 points to White" */
  points: string;
  /** "checkmate" */
  cause: string;
}

/** Where the points came from, the most first. Branches that ended alike stand together. */
export function scorings({ setup, state, progress: { stopped } }: GameView): Scoring[] {
  const groups = new Map<string, { first: Branch; boards: Set<number>; chips: number; cause: string }>();
  for (const branch of state.branches.filter(({ result }) => result)) {
    const basis = stopped?.bases.find(found => found.branch === branch.id)?.basis;
    const status =
      branch.status === 'selected'
        ? `${sideName(loserOf(branch))}’s Selection`
        : statusName(branch, setup).toLowerCase();
    const cause = basis ? describeBasis(basis, branch) : status;
    const group = groups.get(branch.result + cause) ?? { first: branch, boards: new Set(), chips: 0, cause };
    groups.set(branch.result + cause, {
      ...group,
      boards: group.boards.add(branch.board),
      chips: group.chips + branch.rating,
    });
  }
  const pointsOf = (branch: Branch, chips: number) =>
    branch.result === '1/2-1/2'
      ? `${formatPoints(chips / 2)} each`
      : `${count(chips, 'point')} to ${sideName(opposite(loserOf(branch)))}`;
  return [...groups.values()]
    .sort((a, b) => b.chips - a.chips)
    .map(({ first, boards, chips, cause }) => ({ boards: [...boards].sort(), points: pointsOf(first, chips), cause }));
}
