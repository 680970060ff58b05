/** Ordinary chess, for showing legal moves. The server still validates every move. */

import { Chess, castlingSide, normalizeMove } from 'chessops/chess';
import { INITIAL_FEN, makeFen, parseFen } from 'chessops/fen';
import { makeSan, parseSan } from 'chessops/san';
import type { NormalMove, Role, SquareName } from 'chessops/types';
import { kingCastlesTo, makeSquare, parseSquare, squareRank } from 'chessops/util';
import type { Setup, Side } from '../../protocol';

const PROMOTIONS: Role[] = ['queen', 'knight', 'rook', 'bishop'];

/** A legal move. Castling goes `to` the king's new square, and can also be played onto the `rook`. */
export interface LegalMove {
  san: string;
  role: Role;
  from: SquareName;
  to: SquareName;
  rook?: SquareName;
  promotion?: Role;
}

export const position = (fen: string): Chess => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

export function legalMoves(fen: string): LegalMove[] {
  const pos = position(fen);
  const moves: LegalMove[] = [];
  for (const [from, dests] of pos.allDests()) {
    const role = pos.board.getRole(from) as Role;
    for (const to of dests) {
      const promotes = role === 'pawn' && squareRank(to) % 7 === 0;
      for (const promotion of promotes ? PROMOTIONS : [undefined]) {
        const move: NormalMove = { from, to, promotion };
        const castling = castlingSide(pos, move);
        moves.push({
          san: makeSan(pos, move),
          role,
          from: makeSquare(from),
          to: makeSquare(castling ? kingCastlesTo(pos.turn, castling) : to),
          rook: castling && makeSquare(to),
          promotion,
        });
      }
    }
  }
  return moves;
}

export function positionAfter(fen: string, { from, to, promotion }: LegalMove): Chess {
  const pos = position(fen);
  pos.play(normalizeMove(pos, { from: parseSquare(from), to: parseSquare(to), promotion }));
  return pos;
}

export const startFen = ({ settings }: Setup): string => settings.fen?.trim() ?? INITIAL_FEN;

export const sideToMove = (fen: string): Side => (fen.split(' ')[1] === 'b' ? 'black' : 'white');

/** The position after moves in SAN, or `undefined` if they cannot be played. */
export function fenAfter(fen: string, moves: string[]): string | undefined {
  const setup = parseFen(fen).chain(parsed => Chess.fromSetup(parsed));
  if (setup.isErr) return undefined;
  for (const san of moves) {
    const move = parseSan(setup.value, san);
    if (!move) return undefined;
    setup.value.play(move);
  }
  return makeFen(setup.value.toSetup());
}
