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
