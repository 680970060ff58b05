import { arrowsOf, type Mark } from '../../lib/chess/boardDisplay';
import type { MarkedMove } from '../../protocol';

export const PLAYED = '#b3261e';
const BETTER = '#1d6b2a';

/** Both are labelled, so that they differ without colour too. */
export const markedArrows = ({ fen, move, mark, best }: MarkedMove, showsBest = true): Mark[] => [
  ...arrowsOf(fen, move, PLAYED, mark),
  ...(showsBest ? arrowsOf(fen, best, BETTER, '✓') : []),
];
