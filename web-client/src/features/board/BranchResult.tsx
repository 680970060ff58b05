import { t } from '@lingui/core/macro';
import { sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { Branch, Setup } from '../../protocol';
import { statusName } from '../../state/game/text';
import './BranchResult.css';

/** How a branch has ended, and who has scored. */
export function BranchResult({ branch, setup }: { branch: Branch; setup: Setup }) {
  const { result, rating } = branch;
  if (!result) return null;
  const winner = sideName(result === '1-0' ? 'white' : 'black');
  const score = result === '1/2-1/2' ? t`+${formatPoints(rating / 2)} each` : `${winner} +${rating}`;
  return (
    <span class="branch-result">
      {statusName(branch, setup)}: <b>{score}</b>
    </span>
  );
}
