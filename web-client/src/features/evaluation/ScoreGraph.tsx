import { t } from '@lingui/core/macro';
import { SIDES } from '../../lib/chess/sides';
import type { Evaluation, Side } from '../../protocol';
import './ScoreGraph.css';

interface Props {
  /** Indexed by step. */
  evaluations: (Evaluation | undefined)[];
  /** How many steps the width stands for. */
  columns?: number;
}

const MIN_COLUMNS = 12;

export const maxScore = (evaluations: Props['evaluations']): number =>
  Math.ceil(Math.max(1, ...evaluations.flatMap(found => (found ? Object.values(found.expected) : []))));

/** Each team's expected final score over time. It fills whatever box it is given. */
export function ScoreGraph({ evaluations, columns = Math.max(MIN_COLUMNS, evaluations.length) }: Props) {
  const [found, top] = [evaluations.flatMap(evaluation => evaluation ?? []), maxScore(evaluations)];
  const line = (side: Side) =>
    found.map(({ step, expected }, i) => `${i ? 'L' : 'M'}${step + 0.5} ${top - expected[side]}h0`).join('');
  return (
    <svg
      class="score-graph"
      viewBox={`0 0 ${columns} ${top}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t`Graph of the expected score`}
    >
      <rect width={columns} height={top} />
      {SIDES.flatMap(side => ['outline', side].map(kind => <path key={side + kind} class={kind} d={line(side)} />))}
    </svg>
  );
}
