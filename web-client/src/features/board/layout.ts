import type { Size } from '../../lib/ui/hooks';

/** The largest side that `count` boards can have in `space`, each with `trim` pixels of bars above and below it. */
export function arrange(count: number, space: Size, trim: number, gap: number): { columns: number; side: number } {
  let best = { columns: 1, side: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const across = (space.width - gap * (columns - 1)) / columns;
    const down = space.height / rows - trim;
    // Whole pixels for each square.
    const side = Math.floor(Math.min(across, down) / 8) * 8;
    if (side > best.side) best = { columns, side };
  }
  return best;
}
