import { expect, test } from 'vitest';
import { confirmFirst, pendingConfirmation, runConfirmed } from '../src/lib/confirm';
import { toast } from '../src/lib/toast';
import { describeRepeats } from '../src/state/event/presets';
import { doubtCorrection, eventStatus } from '../src/state/event/text';
import { describeScreen, whoReadsCommentary } from '../src/state/game/coverageText';
import { narrate } from '../src/state/game/narration';
import { branchOnShow, sceneOf, spotOf } from '../src/state/game/scene';
import { statusName } from '../src/state/game/text';
import { indexOfMoment, lastPlyDiscussed, momentAt } from '../src/state/game/timeline';
import { replay } from './server';

const PLAYED_HERE = { imported_turns: 0 };
const LOG = [
  { turn: { moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } } },
  { adjudication: { board: 1, result: '1-0' } },
  { turn: { moves: { 2: 'd5' }, split: { board: 2, move: 'Nf6', rating: 1 } } },
  { adjudication: { board: 2, result: '0-1' } },
  { resignation: 'white' },
];
const states = replay([0, 1, 2, 3, 4, 5].map(entries => ({ log: LOG.slice(0, entries) })));
const timeline = states.map(state => ({ state }));

test('every moment of a game has an address of its own', () => {
  for (const index of timeline.keys()) expect(indexOfMoment(timeline, momentAt(timeline, index))).toBe(index);
  expect(momentAt(timeline, 5)).toEqual({ turn: 2, endings: 2 });
  expect(indexOfMoment(timeline, { turn: 1, endings: 9 })).toBe(2);
  expect(indexOfMoment(timeline, { turn: 9, endings: 0 })).toBe(5);
});

test('remarks wait for the endings that they may speak of', () => {
  expect(timeline.map((_, index) => lastPlyDiscussed(timeline, index))).toEqual([0, 0, 1, 1, 1, 2]);
});

test('a result that came with a file is not called a ruling', () => {
  const [first, second] = states[4].branches.filter(({ status }) => status === 'adjudicated');
  expect(statusName(first, PLAYED_HERE)).toBe('Ruling');
  expect([first, second].map(branch => statusName(branch, { imported_turns: 1 }))).toEqual([
    'Recorded result',
    'Ruling',
  ]);
});

test('boards are named in their order, whichever branch is the elder', () => {
  const changes = { to_move: 'black', branches: [3, 1, 2].map(board => ({ board, draw_offer: true })) };
  expect(narrate({ entry: { turn: {} }, changes }, PLAYED_HERE).highlights).toEqual([
    'White offers a draw on boards 1, 2 and 3',
  ]);
});

test('a Swiss with more rounds than opponents is warned of', () => {
  expect(describeRepeats({ format: 'swiss', rounds: 4 }, 3)).toMatch(/^3 teams have all met after 3 rounds/);
  expect(describeRepeats({ format: 'swiss', rounds: 4 }, 5)).toBeUndefined();
  expect(describeRepeats({ format: 'match', rounds: 4 }, 2)).toBeUndefined();
});

test('a corrected score is questioned unless it adds up to the chips, or to what Selections made of them', () => {
  const old = { score: { white: 13, black: 3 } };
  expect([10, 16].map(total => doubtCorrection(total, 10, old))).toEqual([undefined, undefined]);
  expect(doubtCorrection(73, 10, old)).toMatch(/up to 73, but the game had 10 chips and its score adds up to 16/);
  expect(doubtCorrection(0, 10, { score: { white: 0, black: 0 } })).toMatch(/up to 0, but the game had 10 chips\./);
});

test('a finished event names all who are first', () => {
  const standings = [1, 1, 3].map((rank, index) => ({ rank, team: 'ABC'[index] }));
  expect(eventStatus({ finished: true, rounds: [], standings })).toBe('Finished: A and B share first place');
});

test('a dialog that fails comes back with what was typed, and why', async () => {
  let works = false;
  toast.value = 'The server cannot be reached.';
  confirmFirst({ title: 'Announce', verb: 'Announce', fields: [{ label: 'Text' }], run: async () => works });
  await runConfirmed(pendingConfirmation.value, ['Lunch']);
  expect(pendingConfirmation.value).toMatchObject({
    fields: [{ value: 'Lunch' }],
    error: 'The server cannot be reached.',
  });
  expect(toast.value).toBeUndefined();
  works = true;
  await runConfirmed(pendingConfirmation.value, ['Lunch']);
  expect(pendingConfirmation.value).toBeUndefined();
});

test('a scene follows its branch through a Branching, its end and a takeback, and never its board’s next', () => {
  const [first, second] = states[1].branches.slice(1).map(branch => sceneOf(states[1], branch));
  const shown = scene => states.map(state => branchOnShow(state, scene)?.id);
  expect(states[3].branches[4]).toMatchObject({ board: 1, status: 'live' });
  expect(shown(first)).toEqual([1, 2, 2, 2, 2, 2]);
  expect(shown(second)).toEqual([undefined, 3, 3, 4, 4, 4]);
});

test('an analysis keeps its position when its moves are taken back', () => {
  const spots = [3, 1, 0].map(index => spotOf(states[index], ['d4', 'Nf6'], ['c4']));
  expect(spots).toEqual([
    { branch: 5, ply: 2, line: ['c4'] },
    { branch: 3, ply: 1, line: ['Nf6', 'c4'] },
    { branch: 1, ply: 0, line: ['d4', 'Nf6', 'c4'] },
  ]);
});

test('a screen is called safe only if it shows nothing in play, and its label names all that it does show', () => {
  const timings = [{ when: 'live' }, { when: 'late', turns: 2 }, { when: 'after_game' }, { when: 'never' }];
  const rules = timings.flatMap(discussion =>
    timings.flatMap(commentary => timings.map(evaluation => ({ discussion, commentary, evaluation }))),
  );
  for (const rule of rules) {
    const inPlay = Object.keys(rule).filter(part => ['live', 'late'].includes(rule[part].when));
    const label = describeScreen(rule);
    expect(Object.keys(rule).filter(part => label.includes(part))).toEqual(inPlay);
    expect(label.startsWith('Safe')).toBe(inPlay.length === 0);
    const readers = whoReadsCommentary({ team: { commentary: { when: 'after_game' } }, public: rule });
    expect(readers.includes('only after the game')).toBe(!inPlay.includes('commentary'));
  }
});
