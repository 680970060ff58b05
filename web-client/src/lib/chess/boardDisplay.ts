/**
 * What a board shows, and what can be played on it.
 *
 * A drafted move is shown as played, with a faded copy of the piece on the square that it left. The board still accepts
 * any move of the position before it, from either copy: that is how a second move is played to branch.
 */

import { makeBoardFen } from 'chessops/fen';
import type { SquareName } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import type { Shape } from '../../protocol';
import { type LegalMove, legalMoves, position, positionAfter } from './moves';

export interface BoardDisplay {
  /** The pieces only. */
  fen: string;
  lastMove?: SquareName[];
  check?: 'white' | 'black';
  /** Squares whose piece has left in the draft. */
  vacated: SquareName[];
  drafted?: LegalMove;
  /** The legal moves, once for each square that they can be picked up from. */
  movesByOrigin: [SquareName, LegalMove][];
}

export function boardDisplay(
  fen: string,
  lastUci: string | null,
  draftedSan: string | undefined,
  playable: boolean,
): BoardDisplay {
  const before = position(fen);
  const legal = playable || draftedSan ? legalMoves(fen) : [];
  const drafted = legal.find(move => move.san === draftedSan);
  const shown = drafted ? positionAfter(fen, drafted) : before;

  const board = shown.board.clone();
  const left = before.board[before.turn].diff(board.occupied);
  for (const square of playable ? left : []) {
    const piece = before.board.get(square);
    if (piece) board.set(square, piece);
  }

  const movesByOrigin = (playable ? legal : []).flatMap((move): [SquareName, LegalMove][] =>
    move.from === drafted?.from
      ? [
          [move.from, move],
          [drafted.to, move],
        ]
      : [[move.from, move]],
  );
  const last = lastUci ? ([lastUci.slice(0, 2), lastUci.slice(2, 4)] as SquareName[]) : undefined;
  return {
    fen: makeBoardFen(board),
    lastMove: drafted ? [drafted.from, drafted.to] : last,
    check: shown.isCheck() ? shown.turn : undefined,
    vacated: playable ? [...left].map(makeSquare) : [],
    drafted,
    movesByOrigin,
  };
}

export function destinations({ movesByOrigin, drafted }: BoardDisplay): Map<SquareName, SquareName[]> {
  const dests = new Map<SquareName, SquareName[]>();
  const add = (from: SquareName, to?: SquareName) =>
    to && to !== from && dests.set(from, [...(dests.get(from) ?? []), to]);
  for (const [from, move] of movesByOrigin) {
    add(from, move.to);
    add(from, move.rook);
  }
  if (drafted && movesByOrigin.length) add(drafted.to, drafted.from);
  return dests;
}

/** The moves that a drag could mean: four for a promotion, and none for taking the drafted piece back. */
export const movesBetween = ({ movesByOrigin }: BoardDisplay, from: string, to: string): LegalMove[] =>
  movesByOrigin
    .filter(([origin, move]) => origin === from && (move.to === to || move.rook === to))
    .map(([, move]) => move);

/** An arrow, or a circle if both squares are the same. */
export interface Mark extends Shape {
  colour: string;
  /** From 0 to 1. */
  weight?: number;
  label?: string;
}

/** The arrow of a move in SAN. There is none for a move that is not legal there. */
export const arrowsOf = (fen: string, san: string | undefined, colour: string, label?: string): Mark[] =>
  san
    ? legalMoves(fen).flatMap(move => (move.san === san ? [{ from: move.from, to: move.to, colour, label }] : []))
    : [];
