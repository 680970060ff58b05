import type { Mark } from '../../lib/chess/boardDisplay';
import type { Side } from '../../protocol';
import { ArrowLabels } from './ArrowLabels';

/** Arrows, and dots for marks that stay on one square. They print, and cost far less than a chessground's. */
export function DiagramMarks({ marks, orientation }: { marks: Mark[]; orientation: Side }) {
  const middle = (square: string) => {
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    return orientation === 'white' ? { x: file + 0.5, y: 7.5 - rank } : { x: 7.5 - file, y: rank + 0.5 };
  };
  return (
    <>
      <svg class="diagram-marks" viewBox="0 0 8 8" aria-hidden="true">
        {marks.map(({ from, to, colour }) => {
          const [start, end] = [middle(from), middle(to)];
          const [dx, dy] = [end.x - start.x, end.y - start.y];
          if (from === to) return <circle key={to} cx={end.x} cy={end.y} r={0.22} fill={colour} />;
          return (
            <path
              key={from + to}
              d={`M0 -.09H${Math.hypot(dx, dy) - 0.45}v-.19l.45 .28l-.45 .28v-.19H0z`}
              transform={`translate(${start.x} ${start.y}) rotate(${(180 * Math.atan2(dy, dx)) / Math.PI})`}
              fill={colour}
            />
          );
        })}
      </svg>
      <ArrowLabels marks={marks} orientation={orientation} />
    </>
  );
}
