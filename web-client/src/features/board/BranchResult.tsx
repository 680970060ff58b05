import { formatPoints } from '../../lib/text';
import type { Branch, Setup } from '../../protocol';
import { statusName } from '../../state/game/text';
import './BranchResult.css';

/** How a branch has ended, and who has scored. */
export function BranchResult({ branch, setup }: { branch: Branch; setup: Setup }) {
  const { result, rating } = branch;
  if (!result) return null;
  const winner = result === '1-0' ? 'White' : 'Black';
  const score = result === '1/2-1/2' ? `+${formatPoints(rating / 2)} each` : `${winner} +${rating}`;
  return (
    <span class="branch-result">
      {statusName(branch, setup)}: <b>{score}</b>
    </span>
  );
}
