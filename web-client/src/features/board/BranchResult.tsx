import { formatPoints } from '../../lib/text';
import type { Branch } from '../../protocol';
import { STATUS_NAMES } from '../../state/game/text';
import './BranchResult.css';

/** How a branch has ended, and who has scored. */
export function BranchResult({ branch: { result, status, rating } }: { branch: Branch }) {
  if (!result) return null;
  const winner = result === '1-0' ? 'White' : 'Black';
  const score = result === '1/2-1/2' ? `+${formatPoints(rating / 2)} each` : `${winner} +${rating}`;
  return (
    <span class="branch-result">
      {STATUS_NAMES[status]}: <b>{score}</b>
    </span>
  );
}
