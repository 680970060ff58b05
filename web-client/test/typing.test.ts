import { expect, test } from 'vitest';
import { boardDisplay, destinations, movesBetween } from '../src/lib/chess/boardDisplay';
import { parseTypedMove } from '../src/lib/chess/typedMove';

const FEN = '4k3/P7/8/3p4/2p1P3/1PN5/8/R3KBNR w KQ - 0 1';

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

test('what is not one move is asked about or explained', () => {
  expect(parseTypedMove(FEN, 'a7a8').choices.map(move => move.san)).toEqual(['a8=Q+', 'a8=N', 'a8=R+', 'a8=B']);
  expect(parseTypedMove(FEN, 'Ne2').message).toBe('“Ne2” could be Nge2 or Nce2. Say which.');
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
