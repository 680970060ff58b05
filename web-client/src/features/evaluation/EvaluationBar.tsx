import { t } from '@lingui/core/macro';
import { formatDecimal, formatPercent } from '../../lib/text';
import type { BranchEvaluation } from '../../protocol';
import './EvaluationBar.css';

/** "+0.4", "−1.2", "#3", "#−2" */
export function formatEvaluation({ centipawns, mate }: BranchEvaluation): string {
  const text =
    mate === null ? `${centipawns > 4 ? '+' : ''}${formatDecimal(Math.round(centipawns / 10) / 10 || 0)}` : `#${mate}`;
  return text.replace('-', '−');
}

/** A horizontal bar under a board, with White's share on the left. */
export const EvaluationBar = ({ evaluation }: { evaluation?: BranchEvaluation }) =>
  evaluation ? (
    <span
      class="evaluation-bar"
      role="img"
      aria-label={t`Evaluation ${formatEvaluation(evaluation)}: White’s chances are ${formatPercent(evaluation.chances)}`}
    >
      <span class="gauge">
        <i style={{ width: `${100 * evaluation.chances}%` }} />
      </span>
      <b>{formatEvaluation(evaluation)}</b>
    </span>
  ) : null;
