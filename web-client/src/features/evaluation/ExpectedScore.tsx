import { count } from '../../lib/text';
import type { Evaluation } from '../../protocol';
import { evaluatorNames } from '../../state/coach/review';
import './ExpectedScore.css';

/** The age of an evaluation is shown from this many turns. One turn behind is normal while the engine works. */
const SHOW_AGE_FROM = 2;

interface Props {
  evaluation?: Evaluation;
  /** The ply of the boards on show. */
  ply: number;
}

export function ExpectedScore({ evaluation, ply }: Props) {
  if (!evaluation?.branches.length) return null;
  const { expected } = evaluation;
  const age = ply - evaluation.ply;
  return (
    <p class="expected">
      <span class="muted">Expected score{age >= SHOW_AGE_FROM && `, ${count(age, 'turn')} ago`}</span>{' '}
      <b>
        <i class="side-mark white" role="img" aria-label="White" /> {expected.white.toFixed(1)} :{' '}
        {expected.black.toFixed(1)} <i class="side-mark black" role="img" aria-label="Black" />
      </b>
      <small class="muted">by {evaluatorNames([evaluation.by])}</small>
    </p>
  );
}
