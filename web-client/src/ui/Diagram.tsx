import { parseBoardFen } from 'chessops/fen';
import type { Piece } from 'chessops/types';
import { h } from 'preact';
import type { Side } from '../protocol';
import './look';

/** Chessground's style sheet draws a `piece` element inside `.cg-wrap`. */
export const PieceImage = ({ color, role, style }: Piece & { style?: object }) =>
  h('piece', { class: `${color} ${role}`, style });

/** The same elements as chessground's. Their names are drawn by the style sheet, so that they are not the page's text. */
const coordinates = (kind: string, names: string) =>
  h(
    'coords',
    { class: kind },
    [...names].map(name => h('coord', { 'data-name': name })),
  );

/** A small board to look at, much lighter than one to play on. */
export function Diagram({ fen, orientation = 'white' }: { fen: string; orientation?: Side }) {
  const pieces = [...parseBoardFen(fen.split(' ')[0] ?? '').unwrap()];
  return (
    <span class="diagram" aria-hidden="true">
      <span class="squares">
        <span class="cg-wrap">
          {pieces.map(([square, piece]) => {
            const at = orientation === 'white' ? square : 63 - square;
            return (
              <PieceImage
                key={square}
                {...piece}
                style={{ left: `${(at % 8) * 12.5}%`, top: `${(7 - (at >> 3)) * 12.5}%` }}
              />
            );
          })}
          {coordinates(`ranks ${orientation}`, '12345678')}
          {coordinates(`files ${orientation}`, 'abcdefgh')}
        </span>
      </span>{' '}
    </span>
  );
}
