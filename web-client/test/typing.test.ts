import { afterEach, expect, test } from 'vitest';
import { boardDisplay, destinations, movesBetween } from '../src/lib/chess/boardDisplay';
import { spokenMove } from '../src/lib/chess/notation';
import { exampleMove, parseTypedMove } from '../src/lib/chess/typedMove';
import { i18n } from '../src/lib/language/i18n';

const FEN = '4k3/P7/8/3p4/2p1P3/1PN5/8/R3KBNR w KQ - 0 1';

const speak = locale => i18n.loadAndActivate({ locale, messages: {} });
afterEach(() => speak('en'));

test.each([
  ['nf3', 'Nf3'],
  ['Ng1-f3', 'Nf3'],
  ['♘f3', 'Nf3'],
  ['G1F3', 'Nf3'],
  ['ed5', 'exd5'],
  ['Nd5!?', 'Nxd5'],
  ['bc4', 'bxc4'],
  ['Bc4', 'Bxc4'],
  ['bd3', 'Bd3'],
  ['0-0-0', 'O-O-O'],
  ['e1c1', 'O-O-O'],
  ['a8q', 'a8=Q+'],
  ['a7a8n', 'a8=N'],
  ['Nce2', 'Nce2'],
])('%s is %s', (typed, san) => {
  expect(parseTypedMove(FEN, typed)).toMatchObject({ kind: 'move', move: { san } });
});

test.each([
  ['ru', { Кf3: 'Nf3', кf3: 'Nf3', Крf2: 'Kf2', КРF2: 'Kf2', Kpf2: 'Kf2', Kf2: 'Kf2', Ла2: 'Ra2', 'е:d5': 'exd5' }],
  ['ru', { Схс4: 'Bxc4', сd3: 'Bd3', Ксе2: 'Nce2', 'О-О-О': 'O-O-O', ооо: 'O-O-O', а8Ф: 'a8=Q+', а8с: 'a8=B' }],
  ['hy', { Ձf3: 'Nf3', աf2: 'Kf2', Նa2: 'Ra2', փc4: 'Bxc4', a8Թ: 'a8=Q+', Nf3: 'Nf3' }],
  ['es', { Cf3: 'Nf3', cf3: 'Nf3', Rd1: 'Kd1', rd1: 'Kd1', Td1: 'Rd1', '♖d1': 'Rd1', ac4: 'Bxc4', Nf3: 'Nf3' }],
  ['es', { a8D: 'a8=Q+', a8t: 'a8=R+', a8a: 'a8=B', A7A8C: 'a8=N', Кf3: 'Nf3' }],
  ['en', { Rd1: 'Rd1', Кf3: 'Nf3', Ձf3: 'Nf3' }],
])('in %s, moves are read with the letters of the language', (locale, moves) => {
  speak(locale);
  for (const [typed, san] of Object.entries(moves)) expect(parseTypedMove(FEN, typed).move?.san, typed).toBe(san);
});

test('a letter never moves a piece that it does not name', () => {
  const onlyPawnTakes = '4k3/8/8/8/2p5/1P6/8/4K3 w - - 0 1';
  expect(parseTypedMove(FEN, 'Cf3').kind).toBe('error');
  speak('es');
  for (const typed of ['Ra2', 'a8=R']) expect(parseTypedMove(FEN, typed).kind, typed).toBe('error');
  for (const typed of ['Ac4', 'Сc4', '♗c4']) expect(parseTypedMove(onlyPawnTakes, typed).kind, typed).toBe('error');
});

test('a letter that is both a file and a piece is the file in lower case', () => {
  const read = typed => parseTypedMove('4k3/8/8/3p4/2P2N2/8/6B1/4K3 w - - 0 1', typed).move.san;
  expect(['сd5', 'Сd5'].map(read)).toEqual(['cxd5', 'Bxd5']);
  speak('es');
  expect(['cd5', 'Cd5', 'C5'].map(read)).toEqual(['cxd5', 'Nxd5', 'c5']);
});

test('a Spanish pawn’s move waits while it could still become a piece’s', () => {
  const isCertain = () => parseTypedMove('4k3/8/8/8/7N/8/2P5/4K3 w - - 0 1', 'c4').certain;
  expect(isCertain()).toBe(true);
  speak('es');
  expect(isCertain()).toBe(false);
});

test.each(Object.entries({ en: 'Nf3', es: 'Cf3', hy: 'Ձf3', ru: 'Кf3' }))('the example in %s is %s', (locale, move) => {
  speak(locale);
  expect(exampleMove()).toBe(move);
});

test.each([
  ['Nbd2', 'knight bd2'],
  ['Nxf3+', 'knight takes f3, check'],
  ['R1xa3', 'rook 1 takes a3'],
  ['exd8=Q#', 'e takes d8, promotes to queen, checkmate'],
  ['O-O-O+', 'castles long, check'],
])('%s is said as “%s”', (san, words) => {
  expect(spokenMove(san)).toBe(words);
});

test('what is not one move is asked about or explained', () => {
  expect(parseTypedMove(FEN, 'a7a8').choices.map(move => move.san)).toEqual(['a8=Q+', 'a8=N', 'a8=R+', 'a8=B']);
  expect(parseTypedMove(FEN, 'Ne2').message).toBe('“Ne2” could be ♘ge2 or ♘ce2. Say which.');
  expect(parseTypedMove(FEN, 'O-O').message).toBe('“O-O” is not a legal move here.');
});

test('short castling waits while it could still become long', () => {
  expect(parseTypedMove('4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1', 'O-O').certain).toBe(false);
  expect(parseTypedMove('4k3/8/8/8/8/8/8/R3K2R w K - 0 1', 'O-O').certain).toBe(true);
});

test('after drafted castling, king and rook can both be picked up where they stood', () => {
  const shown = boardDisplay(FEN, null, 'O-O-O', true);
  expect(shown.vacated).toEqual(['a1', 'e1']);
  expect(movesBetween(shown, 'a1', 'b1')).toMatchObject([{ san: 'Rb1' }]);
  expect(movesBetween(shown, 'c1', 'f2')).toMatchObject([{ san: 'Kf2' }]);
  expect(destinations(shown).get('c1')).toContain('e1');
  expect(movesBetween(shown, 'c1', 'e1')).toEqual([]);
});
