/** An exercise's choices and sums, in words. */

import { t } from '@lingui/core/macro';
import { formatDecimal, formatPercent, formatPoints } from '../../lib/text';
import type { Exercise, ExerciseChoice, Side } from '../../protocol';
import { ideasOf } from '../room/ideas';
import { describeChoice } from './review';

export function describeTurn({ turn }: ExerciseChoice): string {
  const parts = ideasOf(turn).filter(({ kind }) => kind !== 'move');
  return parts.length > 0 ? parts.map(describeChoice).join('. ') : t`Just play the moves`;
}

/** The team's move on a board, which is the same in every choice that moves there. */
export const givenMove = ({ choices }: Exercise, board: number): string | undefined =>
  choices.map(({ turn }) => turn.moves?.[board]).find(Boolean);

/** "4 + 6 × 85% = 9.1": the points won, and each board's chips times its chances. */
export function sumFor({ score, stakes, expected }: ExerciseChoice, side: Side, isDeciding: boolean): string {
  const products = stakes.map(
    ({ rating, chances }) => `${rating} × ${formatPercent(isDeciding ? chances : 1 - chances)}`,
  );
  const terms = score[side] || products.length === 0 ? [formatPoints(score[side]), ...products] : products;
  return products.length === 0 ? terms.join('') : `${terms.join(' + ')} = ${formatDecimal(expected[side])}`;
}
