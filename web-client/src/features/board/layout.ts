import type { Size } from '../../lib/ui/hooks';

/**
 * Finds the columns that make `count` boards largest in `space`. Each board needs `barsHeight` more pixels of height.
 */
export function arrangeBoards(
  count: number,
  space: Size,
  barsHeight: number,
  gap: number,
): { columns: number; side: number } {
  let best = { columns: 1, side: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const across = (space.width - gap * (columns - 1)) / columns;
    const down = space.height / rows - barsHeight;
    // Whole pixels for each square.
    const side = Math.floor(Math.min(across, down) / 8) * 8;
    if (side > best.side) best = { columns, side };
  }
  return best;
}

/** A grid of equal boards, and perhaps one larger board to the left of it. */
export interface TableLayout {
  columns: number;
  rows: number;
  side: number;
  /** The side of the large board. */
  large?: number;
  /** All that the boards take. */
  width: number;
  /** The grid has one cell more than boards. */
  hasSpareCell: boolean;
}

/** Beside a large board, none is narrower than this many times its bars are high: its controls must fit. */
const SMALLEST = { usual: 2.9, onRequest: 2.2 };
/** Boards are equal unless a large one does this much better. */
const EQUAL_BONUS = 1.15;
const SPARE_CELL_COST = 0.92;

/**
 * Lays out the boards of a game that is being played. It has the most board in view, and the least blank space above
 * and below. With `wantsLarge`, one board is as large as the others allow.
 */
export function arrangeTable(count: number, space: Size, bars: number, gap: number, wantsLarge: boolean): TableLayout {
  const whole = (side: number) => Math.max(0, Math.floor(side / 8) * 8);
  const grid = (boards: number, columns: number, width: number) => {
    const rows = Math.ceil(boards / columns);
    const side = whole(Math.min((width + gap) / columns - gap, space.height / rows - bars));
    return { columns, rows, side, width: columns * (side + gap) - gap, hasSpareCell: columns * rows > boards };
  };
  const columnCounts = (boards: number) =>
    Array.from({ length: boards }, (_, i) => i + 1).filter(columns => (columns - (boards % columns)) % columns <= 1);

  const equal = columnCounts(count).map(columns => grid(count, columns, space.width));
  const beside = (smallest: number) =>
    columnCounts(count - 1).flatMap(columns => {
      const large = whole(Math.min(space.height - bars, space.width - columns * (smallest * bars + gap)));
      const rest = grid(count - 1, columns, Math.min(space.width - large - gap, columns * (0.8 * large + gap) - gap));
      const fits = rest.side >= smallest * bars - 8 && 1.2 * rest.side < large;
      return fits ? [{ ...rest, large, width: rest.width + gap + large }] : [];
    });
  const worth = ({ side, large, rows, hasSpareCell }: TableLayout) => {
    const height = Math.max(rows * (side + bars), large ? large + bars : 0);
    const sides = large ? large + (count - 1) * side : count * side * EQUAL_BONUS;
    return sides * Math.sqrt(height / space.height) * (hasSpareCell ? SPARE_CELL_COST : 1);
  };
  const usual = beside(SMALLEST.usual);
  const tall = usual.filter(({ large }) => large + bars > 0.85 * space.height);
  const requested = [tall, beside(SMALLEST.onRequest)].find(found => wantsLarge && found.length > 0);
  const choices: TableLayout[] = requested ?? [...equal, ...usual];
  return choices.reduce((best, layout) => (worth(layout) > worth(best) ? layout : best), choices[0] ?? grid(1, 1, 0));
}
