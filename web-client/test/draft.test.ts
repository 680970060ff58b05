import { expect, test } from 'vitest';
import { transfers } from '../src/features/board/chipMotion';
import { legalMoves } from '../src/lib/chess/moves';
import { parseTypedMove } from '../src/lib/chess/typedMove';
import * as edits from '../src/state/draft/edits';
import { LESSONS, lessonAt, nextStep } from '../src/state/draft/guide';
import { draftBranches, panesOf } from '../src/state/draft/preview';
import { whyNotDraw, whyNotPass, whyNotSelect, whyNotSend } from '../src/state/draft/whyNot';
import { partsOf } from '../src/state/game/turnParts';
import { replay, turnsOfTheCases } from './server';

const TURNS = turnsOfTheCases();
const SLOW = 120_000;

/** The branches on which a turn made a move. */
const moved = ({ context, after }) =>
  after.branches
    .filter(branch => branch.moves.length > (context.state.branches[branch.id - 1]?.moves.length ?? 0))
    .sort((a, b) => a.board - b.board);

test(
  'the preview of every turn in the rule cases has the boards, chips and moves that the server gives',
  () => {
    expect(TURNS.length).toBeGreaterThan(500);
    for (const one of TURNS) {
      const previewed = draftBranches(one.context, one.turn).map(({ board, rating, branch, move }) => [
        board,
        rating,
        parseTypedMove(branch.fen, move).move.san,
      ]);
      expect(previewed, one.name).toEqual(moved(one).map(({ board, rating, moves }) => [board, rating, moves.at(-1)]));
    }
  },
  SLOW,
);

test(
  'whatever a player does to a draft, it is legal once every board has a move',
  () => {
    let seed = 1992;
    const below = bound => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % bound;
    };
    const pick = items => items[below(items.length)];
    const anyMove = slot => edits.play(slot.board, pick(legalMoves(slot.branch.fen)).san);

    const randomEdit = (context, draft) => {
      const slots = draftBranches(context, draft);
      const [slot, other, part] = [pick(slots), pick(slots), pick(partsOf(draft, 'white'))];
      if (!slot) return edits.undo(part);
      const own = !slot.isChild;
      return pick(
        [
          anyMove(slot),
          anyMove(slot),
          edits.offerDraw(slot.board),
          edits.setSplitShare(below(10)),
          draft.select && own && edits.setSelectShare(slot.board, below(10)),
          !whyNotPass(context, draft, slot.board) && edits.pass(slot.board, other.board),
          own && !whyNotSelect(context, draft, slot.board) && edits.endBranch(slot.board, 'select'),
          own && edits.endBranch(slot.board, whyNotDraw(slot.branch) ? 'resign' : 'draw'),
          part && edits.undo(part),
        ].filter(Boolean),
      );
    };

    const records = TURNS.map(({ context, before }) => {
      let draft = {};
      for (let n = below(14); n > 0; n--) draft = edits.apply(context, draft, randomEdit(context, draft));
      for (const slot of draftBranches(context, draft))
        if (!slot.move) draft = edits.apply(context, draft, anyMove(slot));
      expect(whyNotSend(context, draft)).toBeUndefined();
      return { ...before, log: [...before.log, { turn: draft }] };
    });
    expect(replay(records).flatMap(({ error }, i) => (error ? [[error, records[i].log.at(-1)]] : []))).toEqual([]);
  },
  SLOW,
);

/** Boards 1 and 2 with 6 and 4 chips, and Black to move. */
const twoBoards = () => ({
  state: replay([{ log: [{ turn: { moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } } }] }])[0],
  boards: 5,
});
const made = (context, ...steps) => steps.reduce((draft, edit) => edits.apply(context, draft, edit), {});

test('a Pass to the new branch follows it to another board', () => {
  const context = twoBoards();
  const draft = made(context, edits.play(1, 'e5'), edits.play(1, 'c5'), edits.pass(1, 3), edits.endBranch(2, 'resign'));
  expect(draft.pass).toEqual({ from: 1, to: 2 });
});

test('undoing the first move of a Branching keeps the second', () => {
  const draft = made(twoBoards(), edits.play(1, 'e5'), edits.play(1, 'c5'), edits.undo({ kind: 'move', board: 1 }));
  expect(draft).toMatchObject({ moves: { 1: 'c5' }, split: null });
});

test('dealing to one board takes from those not yet set', () => {
  const context = {
    state: { branches: [1, 2, 3, 4].map(id => ({ id, board: id, rating: 24, status: 'live' })) },
    boards: 5,
  };
  const draft = made(
    context,
    edits.endBranch(1, 'select'),
    edits.setSelectShare(2, 14, [2]),
    edits.setSelectShare(3, 10, [2, 3]),
  );
  expect(draft.select.to).toEqual({ 2: 14, 3: 10, 4: 0 });
});

test('a proposal that is adopted replaces what the draft did with its board', () => {
  const draft = made(
    twoBoards(),
    edits.endBranch(1, 'select'),
    edits.adopt({ kind: 'split', board: 1, first: 'e5', second: 'c5', rating: 2 }),
  );
  expect(draft).toMatchObject({ moves: { 1: 'e5' }, select: null, split: { board: 1, move: 'c5', rating: 2 } });
});

test('chips travel on a Selection, and not on a resignation', () => {
  const context = twoBoards();
  const flights = exit => transfers(panesOf(context, {}), panesOf(context, made(context, edits.endBranch(2, exit))));
  expect(flights('select')).toEqual(Array(4).fill([2, 1]));
  expect(flights('resign')).toEqual([]);
});

test.each(['draw', 'resign'])('after a %s, only that board’s share of a Selection is dealt again', ending => {
  const context = {
    state: { branches: [1, 2, 3, 4, 5].map(id => ({ id, board: id, rating: 4, status: 'live' })) },
    boards: 5,
  };
  const before = { select: { board: 4, to: { 1: 0, 2: 1, 3: 1, 5: 2 } } };
  const after = edits.apply(context, before, edits.endBranch(2, ending));
  expect(after.select.to).toEqual({ 1: 1, 3: 1, 5: 2 });
  expect(edits.describeRedeal(before, after)).toBe(
    'Board 2’s share of the Selection is dealt again: 1 chip to board 1.',
  );
  expect(edits.describeRedeal(before, edits.apply(context, before, edits.setSelectShare(1, 2)))).toBeUndefined();
});

test.each([1, 5, 9])('the guide can be followed to White’s win after a Branching with %i chips', rating => {
  const log = [];
  for (const _ of LESSONS) {
    const context = { state: replay([{ log }])[0], boards: 5 };
    const lesson = lessonAt(context.state);
    const turn = made(
      context,
      ...lesson.moves.map((san, i) => edits.play(i + 1, san)),
      ...(lesson.branch ? [edits.play(1, lesson.branch), edits.setSplitShare(rating)] : []),
      ...(lesson.pass ? [edits.pass(lesson.pass.from, lesson.pass.to)] : []),
      ...(lesson.select ? [edits.endBranch(lesson.select, 'select')] : []),
    );
    expect(nextStep(lesson, turn)).toBeUndefined();
    log.push({ turn });
  }
  const [{ over, score }] = replay([{ log }]);
  expect([over, score.white > score.black]).toEqual([true, true]);
});
