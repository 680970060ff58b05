import './appearance';
import { parseBoardFen } from 'chessops/fen';
import type { Piece, Square } from 'chessops/types';
import { parseSquare } from 'chessops/util';
import { h } from 'preact';
import type { Mark } from '../../lib/chess/boardDisplay';
import type { Side } from '../../protocol';
import { DiagramMarks } from './DiagramMarks';
import './squares.css';
import './pieces.css';

/** Chessground's style sheet draws a `piece` element inside `.cg-wrap`. */
export const PieceImage = ({ color, role, style }: Piece & { style?: object }) =>
  h('piece', { class: `${color} ${role}`, style });

/** The same elements as chessground's. The style sheet draws their labels, to keep them out of the page's text. */
const coordinates = (kind: string, orientation: Side, names: string) =>
  h(
    'coords',
    { class: `${kind} ${orientation}` },
    [...names].map(name => h('coord', { 'data-name': name })),
  );

interface Props {
  fen: string;
  orientation?: Side;
  /** In UCI. */
  lastMove?: string;
  marks?: Mark[];
}

/** A small read-only board, much cheaper to render than a `Chessboard`. */
export function Diagram({ fen, orientation = 'white', lastMove = '', marks }: Props) {
  const pieces = [...parseBoardFen(fen.split(' ')[0] ?? '').unwrap()];
  const marked = [lastMove.slice(0, 2), lastMove.slice(2, 4)].flatMap(name => parseSquare(name) ?? []);
  const place = (square: Square) => {
    const at = orientation === 'white' ? square : 63 - square;
    return { left: `${(at % 8) * 12.5}%`, top: `${(7 - (at >> 3)) * 12.5}%` };
  };
  return (
    <span class="diagram" aria-hidden="true">
      <span class="squares">
        <span class="cg-wrap">
          {marked.map(square => (
            <i key={square} class="last-move" style={place(square)} />
          ))}
          {pieces.map(([square, piece]) => (
            <PieceImage key={square} {...piece} style={place(square)} />
          ))}
          {coordinates('ranks', orientation, '12345678')}
          {coordinates('files', orientation, 'abcdefgh')}
        </span>
        {marks && <DiagramMarks marks={marks} orientation={orientation} />}
      </span>{' '}
    </span>
  );
}
