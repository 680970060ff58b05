import type { Mark } from '../../lib/chess/boardDisplay';
import type { Side } from '../../protocol';
import './ArrowLabels.css';

/**
 * The arrows' labels, along the top edge of the squares that they point at. Each square's labels also have the near half
 * of a neighbour that has none, and are cut to fit, so no two overlap.
 */
export function ArrowLabels({ marks, orientation }: { marks: Mark[]; orientation: Side }) {
  const labelled = marks.filter(mark => mark.label);
  const squares = [...new Set(labelled.map(({ to }) => to))].map(square => {
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    return orientation === 'white' ? { square, column: file, row: 7 - rank } : { square, column: 7 - file, row: rank };
  });
  return squares.map(({ square, column, row }) => {
    const spare = (next: number) =>
      next < 0 || next > 7 || squares.some(other => other.row === row && other.column === next) ? 0 : 0.5;
    const [left, right] = [column - spare(column - 1), column + 1 + spare(column + 1)];
    const place = { top: `${row * 12.5}%`, left: `${left * 12.5}%`, width: `${(right - left) * 12.5}%` };
    return (
      <span key={square} class="arrow-labels" style={place}>
        {labelled
          .filter(({ to }) => to === square)
          .map(({ colour, label }, index) => (
            <span key={index} class="arrow-label" style={{ background: colour }}>
              {label}
            </span>
          ))}
      </span>
    );
  });
}
