/** Moves as people type them: `Nf3`, `nf3`, `g1f3`, `Ng1-f3`, `0-0`, `e8Q`, `ed5`, `♘f3`. */

import { roleToChar } from 'chessops/util';
import { list } from '../text';
import { type LegalMove, legalMoves } from './moves';

export type TypedMove =
  /** `certain` if typing more could not make it another move. */
  | { kind: 'move'; move: LegalMove; certain: boolean }
  | { kind: 'promotion'; choices: LegalMove[] }
  | { kind: 'error'; message: string };

const FIGURINES = '♔♕♖♗♘♚♛♜♝♞';

function normalise(text: string): string {
  return text
    .replace(/[♔-♘♚-♞]/g, figurine => 'KQRBN'.charAt(FIGURINES.indexOf(figurine) % 5))
    .replace(/e\.p\.|[\s+#!?x=:–-]/gi, '')
    .replace(/0/g, 'O');
}

/** Whether a text has nothing in it but what may follow a move, such as `+` or `e.p.` */
export const isBlank = (text: string): boolean => !normalise(text);

/** The ways to write a move, without the piece that it promotes to. */
function stems({ san, role, from, to, rook }: LegalMove): string[] {
  if (rook) return [normalise(san), from + to, from + rook];
  if (role === 'pawn') return [from + to, from[0] === to[0] ? to : from[0] + to];
  const piece = roleToChar(role).toUpperCase();
  return [from + to, ...['', from[0], from[1], from].map(origin => piece + origin + to)];
}

const spellings = (move: LegalMove): string[] =>
  stems(move).map(stem => stem + (move.promotion ? roleToChar(move.promotion).toUpperCase() : ''));

export function parseTypedMove(fen: string, input: string): TypedMove {
  const text = normalise(input);
  const lower = text.toLowerCase();
  const legal = legalMoves(fen);
  // Case decides only where it must: `bc4` is a pawn's capture if there is one, else the bishop's move.
  const find = (forms: (move: LegalMove) => string[]) => {
    const exact = legal.filter(move => forms(move).some(form => form[0] === text[0] && form.toLowerCase() === lower));
    return exact.length ? exact : legal.filter(move => forms(move).some(form => form.toLowerCase() === lower));
  };

  const whole = find(spellings);
  const [move, ...others] = whole.length ? whole : find(stems);
  if (!move) return { kind: 'error', message: `“${input.trim()}” is not a legal move here.` };
  if (others.length === 0) {
    const longer = (form: string) => form.length > text.length && form.toLowerCase().startsWith(lower);
    return { kind: 'move', move, certain: !legal.some(other => other !== move && spellings(other).some(longer)) };
  }
  if (others.every(other => other.from === move.from)) return { kind: 'promotion', choices: [move, ...others] };
  return {
    kind: 'error',
    message: `“${input.trim()}” could be ${list(
      [move, ...others].map(m => m.san),
      'or',
    )}. Say which.`,
  };
}
