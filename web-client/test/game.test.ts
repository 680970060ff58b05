import { expect, test } from 'vitest';
import { arrangeBoards } from '../src/features/board/layout';
import { formatPoints } from '../src/lib/text';
import { droppedOffer } from '../src/state/game/offers';
import { formatClock, recentMoves } from '../src/state/game/text';
import { applyUpdate } from '../src/state/game/updates';
import { replay } from './server';

test('an event is taken once, and a gap is noticed', () => {
  const [state] = replay([{ log: [{ turn: { moves: { 1: 'e4' } } }] }]);
  const view = { seq: 1, state };
  const event = seq => ({
    type: 'turn',
    seq,
    changes: { ...state, branches: [{ ...state.branches[0], moves: ['e5'] }] },
  });
  expect(applyUpdate(view, event(1))).toBe(view);
  expect(applyUpdate(view, event(2)).state.branches[0].moves).toEqual(['e4', 'e5']);
  expect(applyUpdate(view, event(3))).toBeUndefined();
});

test('moves are numbered from the starting position, across a Branching', () => {
  const log = [
    { turn: { moves: { 1: 'Kd7' } } },
    { turn: { moves: { 1: 'Ra2' }, split: { board: 1, move: 'Ra7', rating: 1 } } },
  ];
  const [state] = replay([{ settings: { fen: '4k3/8/8/8/8/8/8/R3K3 b - - 0 11' }, log }]);
  expect(recentMoves(state, state.branches[2], 9)).toBe('11… ♔d7 12. ♖a7+');
});

test('times and points read as on a score sheet', () => {
  expect([3_725_000, 59_999, 9_950, 0].map(formatClock)).toEqual(['1:02:05', '00:59', '00:09.9', '00:00.0']);
  expect([86_399_000, 720 * 3_600_000].map(formatClock)).toEqual(['23h 59m', '30d 0h']);
  expect([0, 0.5, 6.5].map(formatPoints)).toEqual(['0', '½', '6½']);
});

test('boards take the arrangement that makes them largest', () => {
  expect(arrangeBoards(5, { width: 1000, height: 700 }, 70, 20)).toEqual({ columns: 3, side: 280 });
  expect(arrangeBoards(5, { width: 3000, height: 700 }, 70, 20)).toEqual({ columns: 5, side: 584 });
});

test('an offer counts as declined only if it has neither come about nor lapsed', () => {
  const dropped = (matter, progress, side = 'white') =>
    droppedOffer({ progress: { offers: [{ matter, by: 'white' }] } }, { progress: { offers: [], ...progress } }, side);
  expect(dropped('pause', { phase: 'playing' })).toBe('pause');
  expect(dropped('rematch', { phase: 'over', rematch: null })).toBe('rematch');
  expect(dropped('pause', { phase: 'playing' }, 'black')).toBeUndefined();
  expect(dropped('pause', { phase: 'paused' })).toBeUndefined();
  expect(dropped('pause', { phase: 'over' })).toBeUndefined();
  expect(dropped('rematch', { phase: 'over', rematch: 'next' })).toBeUndefined();
  expect(dropped('rematch', { phase: 'playing', rematch: null })).toBeUndefined();
});
