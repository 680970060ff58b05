/** Moves as people type them: `Nf3`, `nf3`, `g1f3`, `Ng1-f3`, `0-0`, `e8Q`, `ed5`, `♘f3`, `Кf3`, and in Spanish `Cf3`. */

import { t } from '@lingui/core/macro';
import type { Role } from 'chessops/types';
import { roleToChar } from 'chessops/util';
import { i18n } from '../language/i18n';
import { list } from '../text';
import { type LegalMove, legalMoves } from './moves';
import { figurine } from './notation';

export type TypedMove =
  /** `certain` if typing more could not make it another move. */
  | { kind: 'move'; move: LegalMove; certain: boolean }
  | { kind: 'promotion'; choices: LegalMove[] }
  | { kind: 'error'; message: string };

const FIGURINES = '♔♕♖♗♘';
const ENGLISH = 'kqrbn';
/** Each language's letters for those pieces. The Russian king has two, which `normalise` makes a figurine. */
const LETTERS: Record<string, string> = { en: ENGLISH, es: 'rdtac', hy: 'աթնփձ', ru: '♔флск' };
/** Read on every page. Spanish is not among them, since its R is another piece than the English one. */
const ALWAYS_READ = [ENGLISH, LETTERS.hy, LETTERS.ru, FIGURINES, '♚♛♜♝♞'].join('');
/** Cyrillic letters, and the zero, with the Latin letters that they pass for. */
const LOOK_ALIKES: Record<string, string> = { а: 'a', с: 'c', е: 'e', о: 'o', 0: 'o' };

const ownLetters = (): string => LETTERS[i18n.locale] ?? ENGLISH;

/** A knight's move, with the letter of the page's language. */
export const exampleMove = (): string => `${ownLetters().slice(-1).toUpperCase()}f3`;

const normalise = (text: string): string => text.replace(/e\.p\.|[\s+#!?xх=:–-]/gi, '').replace(/^[кk][рp]/i, '♔');

/** Whether a text has nothing in it but what may follow a move, such as `+` or `e.p.` */
export const isBlank = (text: string): boolean => !normalise(text);

const plain = (text: string): string => text.toLowerCase().replace(/./g, letter => LOOK_ALIKES[letter] ?? letter);

/** Case decides only where it must: `bc4` is a pawn's capture if there is one, else the bishop's move. */
function meanings(letter: string): string[] {
  const lower = letter.toLowerCase();
  const index = (ownLetters() + ALWAYS_READ).indexOf(lower);
  if (!letter || index < 0) return [plain(letter)];
  const piece = FIGURINES.charAt(index % FIGURINES.length);
  return letter === lower ? [plain(letter), piece] : [piece, plain(letter)];
}

/** What a text may stand for, the likeliest first, in figurines and lower case. Only its ends can be pieces. */
function readings(text: string): string[] {
  const [first, middle, last] = [text.slice(0, 1), plain(text.slice(1, -1)), text.slice(1).slice(-1)];
  return meanings(first).flatMap(start => meanings(last).map(end => start + middle + end));
}

const figurineOf = (role: Role): string => figurine(roleToChar(role).toUpperCase());

/** The ways to write a move, without the piece that it promotes to. */
function stems({ san, role, from, to, rook }: LegalMove): string[] {
  if (rook) return [plain(normalise(san)), from + to, from + rook];
  if (role === 'pawn') return [from + to, from[0] === to[0] ? to : from[0] + to];
  return [from + to, ...['', from[0], from[1], from].map(origin => figurineOf(role) + origin + to)];
}

const spellings = (move: LegalMove): string[] =>
  stems(move).map(stem => stem + (move.promotion ? figurineOf(move.promotion) : ''));

export function parseTypedMove(fen: string, input: string): TypedMove {
  const typed = input.trim();
  const texts = readings(normalise(input));
  const legal = legalMoves(fen);
  const matches = texts.map(text => legal.filter(move => [...spellings(move), ...stems(move)].includes(text)));

  const [move, ...others] = matches.find(moves => moves.length > 0) ?? [];
  if (!move) return { kind: 'error', message: t`“${typed}” is not a legal move here.` };
  if (others.length === 0) {
    const longer = (form: string) => texts.some(text => form.length > text.length && form.startsWith(text));
    return { kind: 'move', move, certain: !legal.some(other => other !== move && spellings(other).some(longer)) };
  }
  if (others.every(other => other.from === move.from)) return { kind: 'promotion', choices: [move, ...others] };
  const candidates = [move, ...others].map(({ san }) => figurine(san));
  const moves = list(candidates, 'or');
  return { kind: 'error', message: t`“${typed}” could be ${moves}. Say which.` };
}
