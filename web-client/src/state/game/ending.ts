/** Why a game has ended as it has. */

import { t } from '@lingui/core/macro';
import { opposite, sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { Basis, Branch, GameView, Setup, Side } from '../../protocol';
import { STATUS_WORDS } from './statusWords';
import { isRecordedResult, teamName } from './text';
import { pointsTo } from './turnParts';

const loserOf = ({ result }: Branch): Side => (result === '1-0' ? 'black' : 'white');

/** What brought the last branches to their end. */
export function whyItEnded({ setup, state, progress: { stopped, decided } }: GameView): string {
  const last = state.branches.filter(branch => branch.result && branch.ended_ply === state.ply);
  if (stopped?.cause === 'turn_limit') return t`The turn limit was reached, so the boards were ruled on as they stood.`;
  if (stopped && decided) {
    const team = teamName(setup, decided);
    return t`${team} could not be caught, so the rest was ruled on.`;
  }
  if (last.some(({ status }) => status === 'timeout')) {
    const team = teamName(setup, state.to_move);
    return t`${team} ran out of time.`;
  }
  const [first] = last;
  if (first && last.every(({ status, result }) => status === 'resigned' && result === first.result)) {
    const team = teamName(setup, loserOf(first));
    return t`${team} resigned.`;
  }
  return t`Every branch has ended.`;
}

/** For a game whose last boards were ruled on together. */
export const whyStopped = (view: GameView): string | undefined =>
  view.progress.stopped ? whyItEnded(view) : undefined;

function describeBasis(basis: Basis, { result }: Branch): string {
  if (basis.by !== 'material') return basis.by === 'mate' ? t`mate cannot be stopped` : t`a draw can be claimed`;
  if (basis.lead === 0) return t`material is level after the captures`;
  const [team, lead] = [sideName(basis.lead > 0 ? 'white' : 'black'), Math.abs(basis.lead)];
  return result === '1/2-1/2'
    ? t`${team} is ${lead} up after the captures, too little to win`
    : t`${team} is ${lead} up after the captures`;
}

function causeOf(branch: Branch, setup: Setup): string {
  if (branch.status === 'selected') return loserOf(branch) === 'white' ? t`White’s Selection` : t`Black’s Selection`;
  return isRecordedResult(branch, setup) ? t`recorded result` : STATUS_WORDS[branch.status];
}

function pointsOf(branch: Branch, chips: number): string {
  if (branch.result !== '1/2-1/2') return pointsTo(opposite(loserOf(branch)), chips);
  const points = formatPoints(chips / 2);
  return t({ message: `${points} each`, comment: 'Points for each team.' });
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
    const cause = basis ? describeBasis(basis, branch) : causeOf(branch, setup);
    const group = groups.get(branch.result + cause) ?? { first: branch, boards: new Set(), chips: 0, cause };
    groups.set(branch.result + cause, {
      ...group,
      boards: group.boards.add(branch.board),
      chips: group.chips + branch.rating,
    });
  }
  return [...groups.values()]
    .sort((a, b) => b.chips - a.chips)
    .map(({ first, boards, chips, cause }) => ({ boards: [...boards].sort(), points: pointsOf(first, chips), cause }));
}
