/** What has become of the moves that a voter chose. */

import { figurine } from '../../lib/chess/notation';
import { count, formatPoints } from '../../lib/text';
import type { Branch, Side, State } from '../../protocol';
import { branchesAt, lineOf } from '../game/queries';
import { pointsPerChip } from '../game/text';

/** The branches that a move has grown into, with those that have ended. */
function grownFrom(state: State, ply: number, board: number, move: string): Branch[] {
  const from = branchesAt(state, ply).find(branch => branch.board === board);
  const descends = (branch?: Branch): boolean =>
    branch !== undefined && (branch === from || descends(state.branches[(branch.parent ?? 0) - 1]));
  return state.branches.filter(
    branch => branch.status !== 'split' && descends(branch) && lineOf(state, branch)[ply] === move,
  );
}

export function describeBacked(state: State, side: Side, ply: number, board: number, move: string): string {
  const fates = grownFrom(state, ply, board, move).map(({ board, rating, result }) =>
    result
      ? `has scored ${formatPoints(rating * pointsPerChip(result, side))} of ${rating}`
      : `is on board ${board} with ${count(rating, 'chip')}`,
  );
  return `Your ${figurine(move)} ${fates.join(', and ') || 'was outvoted'}.`;
}
