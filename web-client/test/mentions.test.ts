import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { lineStartsOf, segments } from '../src/state/room/mentions';
import { replay } from './server';

/** 1. e4 e5 on board 1 and 1. d4 d5 on board 2; then board 2 is resigned and reused for 2. f4. */
const [STATE] = replay([
  {
    log: [
      { turn: { moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } } },
      { turn: { moves: { 1: 'e5', 2: 'd5' } } },
      { turn: { moves: { 1: 'Nf3' }, resign: [2], split: { board: 1, move: 'f4', rating: 1 } } },
    ],
  },
]);

/** Each line found, as its text, its branch and its moves. */
function lines(text, about = null) {
  const parts = segments(text, () => lineStartsOf(STATE, INITIAL_FEN, { ply: 2, about }));
  expect(parts.map(part => part.text).join('')).toBe(text);
  return parts.flatMap(({ text, mention }) => (mention ? [[text, mention.spot.branch, mention.moves.join(' ')]] : []));
}

test('moves with only spaces between them are one line, and others are each their own', () => {
  expect(lines('I like 2. Nf3 Nc6! 3.Bb5, or Bc4?')).toEqual([
    ['2. Nf3 Nc6! 3.Bb5', 2, 'Nf3 Nc6 Bb5'],
    ['Bc4', 2, 'Bc4'],
  ]);
});

test('a line belongs to the branch that was there when it was written', () => {
  expect(lines('Bf4 is solid')).toEqual([['Bf4', 3, 'Bf4']]);
  expect(lines('board 2: c4')).toEqual([['c4', 3, 'c4']]);
  expect(lines('c4', { branch: 3, ply: 2, line: [] })).toEqual([['c4', 3, 'c4']]);
});

test('a move is never offered on another board than the one named', () => {
  expect(lines('Bc4')).toEqual([['Bc4', 2, 'Bc4']]);
  expect(lines('board 2: Bc4')).toEqual([]);
});

test.each(['доска 2', 'На доске №2', 'на 2-й доске', 'en el tablero 2', 'Տախտակ 2-ում', '2-րդ տախտակում'])(
  'a board may be named in any language: %s',
  board => {
    expect(lines(`${board}: c4`)).toEqual([['c4', 3, 'c4']]);
    expect(lines(`${board}: Bc4`)).toEqual([]);
  },
);

test('a line may be written with Russian or Armenian letters', () => {
  expect(lines('Кf3 Кс6')).toEqual([['Кf3 Кс6', 2, 'Nf3 Nc6']]);
  expect(lines('Ձf3')).toEqual([['Ձf3', 2, 'Nf3']]);
});

test('a named board means its position in the game, whatever line the writer was analysing', () => {
  const about = { branch: 2, ply: 2, line: ['Nf3', 'Nc6'] };
  const lineBefore = text =>
    segments(text, () => lineStartsOf(STATE, INITIAL_FEN, { ply: 2, about })).at(-1).mention.spot.line;
  expect(lineBefore('on board 1 just play Bc4')).toEqual([]);
  expect(lineBefore('Bc4')).toEqual(about.line);
  expect(lineBefore('on board 1 Nxe5')).toEqual(about.line);
});

test('what only looks like a move stays text', () => {
  expect(lines('Qh8 in room B12, <b>h7</b>')).toEqual([]);
  expect(lines('zc4, яc4, 7c4x and c4s')).toEqual([]);
});
