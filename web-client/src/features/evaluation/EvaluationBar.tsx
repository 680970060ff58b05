import type { BranchEvaluation } from '../../protocol';
import './EvaluationBar.css';

/** "+0.4", "−1.2", "#3", "#−2" */
export function assessment({ centipawns, mate }: BranchEvaluation): string {
  const text = mate === null ? `${centipawns > 4 ? '+' : ''}${Math.round(centipawns / 10) / 10}` : `#${mate}`;
  return text.replace('-', '−');
}

/** Laid along the foot of a board. White's part is on the left. */
export const EvaluationBar = ({ verdict }: { verdict?: BranchEvaluation }) =>
  verdict ? (
    <span
      class="evaluation-bar"
      role="img"
      aria-label={`Evaluation ${assessment(verdict)}: White’s chances are ${Math.round(100 * verdict.chances)}%`}
    >
      <span class="gauge">
        <i style={{ width: `${100 * verdict.chances}%` }} />
      </span>
      <b>{assessment(verdict)}</b>
    </span>
  ) : null;
