/**
 * What a board shows, and what can be played on it.
 *
 * A drafted move is shown made, with a faint piece left where it came from. The board still takes any move of the
 * position before it, by either picture of that piece: that is how a second move is played to branch.
 */

import { makeBoardFen } from 'chessops/fen';
import type { SquareName } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import type { Shape } from '../../protocol';
import { after, type Legal, legalMoves, position } from './moves';

export interface Surface {
  /** The pieces only. */
  fen: string;
  lastMove?: SquareName[];
  check?: 'white' | 'black';
  /** Squares whose piece has left in the draft. */
  faint: SquareName[];
  drafted?: Legal;
  /** The legal moves, once for each square that they can be picked up from. */
  handles: [SquareName, Legal][];
}

export function surface(
  fen: string,
  lastUci: string | null,
  draftedSan: string | undefined,
  playable: boolean,
): Surface {
  const before = position(fen);
  const legal = playable || draftedSan ? legalMoves(fen) : [];
  const drafted = legal.find(move => move.san === draftedSan);
  const shown = drafted ? after(fen, drafted) : before;

  const board = shown.board.clone();
  const left = before.board[before.turn].diff(board.occupied);
  for (const square of playable ? left : []) {
    const piece = before.board.get(square);
    if (piece) board.set(square, piece);
  }

  const handles = (playable ? legal : []).flatMap((move): [SquareName, Legal][] =>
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
    faint: playable ? [...left].map(makeSquare) : [],
    drafted,
    handles,
  };
}

export function destinations({ handles, drafted }: Surface): Map<SquareName, SquareName[]> {
  const dests = new Map<SquareName, SquareName[]>();
  const add = (from: SquareName, to?: SquareName) =>
    to && to !== from && dests.set(from, [...(dests.get(from) ?? []), to]);
  for (const [from, move] of handles) {
    add(from, move.to);
    add(from, move.rook);
  }
  if (drafted && handles.length) add(drafted.to, drafted.from);
  return dests;
}

/** The moves that a drag could mean: four for a promotion, and none for taking the drafted piece back. */
export const movesBetween = ({ handles }: Surface, from: string, to: string): Legal[] =>
  handles.filter(([handle, move]) => handle === from && (move.to === to || move.rook === to)).map(([, move]) => move);

/** An arrow, or a circle if both squares are the same. */
export interface Mark extends Shape {
  colour: string;
  /** From 0 to 1. */
  weight?: number;
  label?: string;
}
