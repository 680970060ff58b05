import { plural, t } from '@lingui/core/macro';
import { sideName } from '../../lib/chess/sides';
import { formatFixed } from '../../lib/text';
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
  const evaluator = evaluatorNames([evaluation.by]);
  const age = ply - evaluation.ply;
  return (
    <p class="expected">
      <span class="muted">
        {age >= SHOW_AGE_FROM
          ? t`Expected score, ${plural(age, { one: '# turn', other: '# turns' })} ago`
          : t`Expected score`}
      </span>{' '}
      <b>
        <i class="side-mark white" role="img" aria-label={sideName('white')} /> {formatFixed(expected.white, 1)} :{' '}
        {formatFixed(expected.black, 1)} <i class="side-mark black" role="img" aria-label={sideName('black')} />
      </b>
      <small class="muted">{t`by ${evaluator}`}</small>
    </p>
  );
}
