/** The guided first game: seven turns in which a Selection turns a loss into a win. */

import { t } from '@lingui/core/macro';
import type { BySide, Pass, State, Turn } from '../../protocol';
import { lineOf, liveBranches } from '../game/queries';
import type { TurnPart } from '../game/turnParts';

export interface Lesson {
  title: string;
  /** The moves so far on each live board. */
  lines: string[];
  /** The move to make on each board. */
  moves: string[];
  text: string;
  /** What to say once the moves are made, until the operation is in the draft too. */
  after?: string;
  /** The second move of a Branching on board 1. */
  branch?: string;
  pass?: Pass;
  select?: number;
}

export const LESSONS: Lesson[] = [
  {
    title: t`A turn`,
    lines: [''],
    moves: ['e4'],
    text: t`You play both teams. Move the pawn to e4, then send the turn.`,
  },
  {
    title: t`The reply`,
    lines: ['e4'],
    moves: ['e5'],
    text: t`Now answer for Black with e5. The branch is worth its 10 chips.`,
  },
  {
    title: t`Branching`,
    lines: ['e4 e5'],
    moves: ['Bc4'],
    text: t`White’s team cannot agree where the bishop goes. First play it to c4.`,
    branch: 'Ba6',
    after: t`Now play it to a6 as well, on the same board. The game branches, and the chips are shared.`,
  },
  {
    title: t`Passing`,
    lines: ['e4 e5 Bc4', 'e4 e5 Ba6'],
    moves: ['Nc6', 'Nxa6'],
    text: t`Black moves on every board: the knight to c6 on board 1, and on board 2 it takes the bishop.`,
    pass: { from: 1, to: 2 },
    after: t`Black is winning on board 2, so raise its worth: drag or tap a chip from board 1 to board 2.`,
  },
  {
    title: t`Selection`,
    lines: ['e4 e5 Bc4 Nc6', 'e4 e5 Ba6 Nxa6'],
    moves: ['Qh5'],
    text: t`White has an attack on board 1. Play the queen to h5 there.`,
    select: 2,
    after: t`Board 2 is lost, so press “Selection” under it. Black scores its chips, but you play for them again on board 1.`,
  },
  {
    title: t`A blunder`,
    lines: ['e4 e5 Bc4 Nc6 Qh5'],
    moves: ['Nf6'],
    text: t`All 10 chips ride on board 1. Black misses the threat: knight to f6.`,
  },
  {
    title: t`The score`,
    lines: ['e4 e5 Bc4 Nc6 Qh5 Nf6'],
    moves: ['Qxf7#'],
    text: t`Mate on f7, and see what the Selection has earned.`,
  },
];

/** For a learner whose Branching has left board 1 a single chip. */
const PASS_BACK = {
  pass: { from: 2, to: 1 },
  after: t`Board 1 must keep its last chip, so pass the other way: drag or tap a chip from board 2 to board 1.`,
};

/** The lesson for this position, if there is one. */
export function lessonAt(state: State): Lesson | undefined {
  const [lesson, branches] = [LESSONS[state.ply], liveBranches(state)];
  if (lesson?.lines.join() !== branches.map(branch => lineOf(state, branch).join(' ')).join()) return undefined;
  return lesson.pass && branches[0]?.rating === 1 ? { ...lesson, ...PASS_BACK } : lesson;
}

interface GuideStep {
  text: string;
  /** The board to show. */
  board: number;
  /** A part of the draft that must be undone first. */
  slip?: Pick<TurnPart, 'kind' | 'board'>;
}

/** What to do next, or `undefined` once the draft is as the lesson wants it. */
export function nextStep(lesson: Lesson, draft: Turn): GuideStep | undefined {
  const { moves, split, pass, select, resign, draw } = draft;
  const part = (kind: TurnPart['kind'], board: number | undefined, drafted: unknown, wanted?: unknown) => ({
    kind,
    board: board ?? 1,
    drafted,
    wanted,
  });
  const parts = [
    ...lesson.lines.map((_, i) => part('move', i + 1, moves?.[i + 1], lesson.moves[i])),
    part('split', split?.board, split?.move, lesson.branch),
    part('pass', (pass ?? lesson.pass)?.from, pass?.to, lesson.pass?.to),
    part('select', select?.board ?? lesson.select, select?.board, lesson.select),
    part('resign', resign?.[0], resign?.[0]),
    part('draw', draw?.[0], draw?.[0]),
  ];
  const next = parts.find(({ wanted, drafted }) => wanted && drafted !== wanted);
  const slip = parts.find(({ wanted, drafted }) => drafted && drafted !== wanted);
  const text = (next && (next.kind === 'move' ? lesson.text : lesson.after)) ?? '';
  return slip ? { text, board: slip.board, slip } : next && { text, board: next.board };
}

/** The move to point at on a board. */
export function hint(lesson: Lesson, draft: Turn, board: number): string | undefined {
  if (!draft.moves?.[board]) return lesson.moves[board - 1];
  return draft.split || draft.moves[board] !== lesson.moves[0] ? undefined : lesson.branch;
}

/** At the end of the guided game: the score if White had kept the lost board, and had lost it. */
export function scoreFromPlayingOn(state: State): BySide<number> | undefined {
  const [mated, selected] = ['checkmate', 'selected'].map(status =>
    state.branches.find(branch => branch.status === status),
  );
  const isAsGuided =
    state.over && state.ply === LESSONS.length && state.branches.length === 3 && selected?.result === '0-1';
  return isAsGuided && mated ? { white: mated.rating - selected.rating, black: selected.rating } : undefined;
}
