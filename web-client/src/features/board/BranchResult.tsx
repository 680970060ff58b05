import { points } from '../../lib/text';
import type { Branch } from '../../protocol';
import { STATUS } from '../../state/game/text';
import './BranchResult.css';

/** How a branch has ended, and who has scored. */
export function Verdict({ branch: { result, status, rating } }: { branch: Branch }) {
  if (!result) return null;
  const winner = result === '1-0' ? 'White' : 'Black';
  return (
    <span class="verdict">
      {STATUS[status]}: <b>{result === '1/2-1/2' ? `+${points(rating / 2)} each` : `${winner} +${rating}`}</b>
    </span>
  );
}
