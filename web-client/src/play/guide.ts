/** The guided first game: seven turns in which giving a branch up turns a loss into a win. */

import type { DrawShape } from '@lichess-org/chessground/draw';
import { legalMoves } from '../draft/chess';
import type { Composer } from '../draft/composer';
import type { Slot } from '../draft/preview';
import { lineOf, liveBranches } from '../game/events';
import type { State, Turn } from '../protocol';

export interface Lesson {
  title: string;
  /** The moves so far on each live board. */
  lines: string[];
  /** The moves to make on each board. Two on one board are a Branching. */
  moves: Record<number, string[]>;
  text: string;
  /** What else the turn must have, and what to say while it is missing. */
  also?: [operation: 'split' | 'pass' | 'select', text: string];
}

export const LESSONS: Lesson[] = [
  {
    title: 'A turn',
    lines: [''],
    moves: { 1: ['e4'] },
    text: 'You play both teams. Move the pawn to e4, then send the turn.',
  },
  {
    title: 'The reply',
    lines: ['e4'],
    moves: { 1: ['e5'] },
    text: 'Now answer for Black with e5. The branch is worth its 10 chips.',
  },
  {
    title: 'Branching',
    lines: ['e4 e5'],
    moves: { 1: ['Bc4', 'Ba6'] },
    text: 'White’s team cannot agree where the bishop goes. First play it to c4.',
    also: ['split', 'Now play it to a6 as well, on the same board. The game branches, and the chips are shared.'],
  },
  {
    title: 'Passing',
    lines: ['e4 e5 Bc4', 'e4 e5 Ba6'],
    moves: { 1: ['Nc6'], 2: ['Nxa6'] },
    text: 'Black moves on every board: the knight to c6 on board 1, and on board 2 it takes the bishop.',
    also: ['pass', 'Black is winning on board 2, so raise its worth: drag or tap a chip from board 1 to board 2.'],
  },
  {
    title: 'Selection',
    lines: ['e4 e5 Bc4 Nc6', 'e4 e5 Ba6 Nxa6'],
    moves: { 1: ['Qh5'] },
    text: 'White has an attack on board 1. Play the queen to h5 there.',
    also: [
      'select',
      'Board 2 is lost, so press “Give up” under it. Black scores its chips, but they go on to board 1.',
    ],
  },
  {
    title: 'A blunder',
    lines: ['e4 e5 Bc4 Nc6 Qh5'],
    moves: { 1: ['Nf6'] },
    text: 'All 10 chips ride on board 1. Black misses the threat: knight to f6.',
  },
  {
    title: 'The score',
    lines: ['e4 e5 Bc4 Nc6 Qh5 Nf6'],
    moves: { 1: ['Qxf7#'] },
    text: 'Mate on f7, and see what giving up board 2 has earned.',
  },
];

/** The lesson for this position; none if the player has gone their own way. */
export function lessonAt(state: State): Lesson | undefined {
  const lesson = LESSONS[state.ply];
  const lines = liveBranches(state).map(branch => lineOf(state, branch).join(' '));
  return lesson && [...lesson.lines].sort().join() === lines.sort().join() ? lesson : undefined;
}

/** What to do next, or `undefined` once the draft is as the lesson wants it. */
export function advice(lesson: Lesson, draft: Turn): string | undefined {
  const follows = Object.entries(lesson.moves).every(([board, moves]) =>
    moves.includes(draft.moves?.[Number(board)] ?? ''),
  );
  if (!follows) return lesson.text;
  return lesson.also && !draft[lesson.also[0]] ? lesson.also[1] : undefined;
}

export const currentLesson = ({ session }: Composer): Lesson | undefined =>
  session.alone?.guided ? lessonAt(session.state.value) : undefined;

export function guideArrows(composer: Composer, { board, branch, move }: Slot): DrawShape[] {
  const played = [move, composer.draft.value.split?.move];
  const next = currentLesson(composer)?.moves[board]?.find(san => !played.includes(san));
  const hint = next && legalMoves(branch.fen).find(legal => legal.san === next);
  return hint ? [{ orig: hint.from, dest: hint.to, brush: 'blue' }] : [];
}
