/** What has become of the moves that a voter chose. */

import { plural, t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { formatPoints } from '../../lib/text';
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

function fateOf({ board, rating: chips, result }: Branch, side: Side): string {
  if (!result)
    return t({
      message: `is on board ${board} with ${plural(chips, { one: '# chip', other: '# chips' })}`,
      context: 'what has become of your move',
    });
  const points = formatPoints(chips * pointsPerChip(result, side));
  return t({ message: `has scored ${points} of ${chips}`, context: 'what has become of your move' });
}

export function describeBacked(state: State, side: Side, ply: number, board: number, san: string): string {
  const move = figurine(san);
  const fates = grownFrom(state, ply, board, san).map(branch => fateOf(branch, side));
  if (fates.length === 0) return t`Your ${move} was outvoted.`;
  const fate = fates.reduce((first, second) => t`${first}, and ${second}`);
  return t({ message: `Your ${move} ${fate}.`, comment: 'As in “Your e4 has scored 3 of 6.”' });
}
