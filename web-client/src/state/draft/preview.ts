/** Where a draft would leave the boards and the chips. A draft is a `Turn` in SAN that may still have gaps. */

import type { Branch, State, Turn } from '../../protocol';
import { liveBranches } from '../game/queries';

/** The game that a draft is for. */
export interface DraftContext {
  state: State;
  /** How many boards the game has. */
  boards: number;
}

/** A branch that would be live once the chips have moved. */
export interface DraftBranch {
  board: number;
  /** For the second child of a Branching, its parent. */
  branch: Branch;
  isChild: boolean;
  move?: string;
  rating: number;
}

export type Ending = 'select' | 'resign' | 'draw';

/** What a board shows. */
export type Pane =
  | ({ kind: 'live' } & DraftBranch)
  | { kind: 'leaving'; board: number; branch: Branch; ending: Ending }
  | { kind: 'ended'; board: number; branch: Branch };

export function endingOf(draft: Turn, board: number): Ending | undefined {
  if (draft.select?.board === board) return 'select';
  if (draft.resign?.includes(board)) return 'resign';
  return draft.draw?.includes(board) ? 'draw' : undefined;
}

export function freeBoards({ boards }: DraftContext, taken: { board: number }[]): number[] {
  return Array.from({ length: boards }, (_, i) => i + 1).filter(
    board => !taken.some(draftBranch => draftBranch.board === board),
  );
}

/** Returns the branches in board order. As in the rules, endings apply first, then Selection, Branching and Passing. */
export function draftBranches(context: DraftContext, draft: Turn): DraftBranch[] {
  const { select, split, pass } = draft;
  const branches = liveBranches(context.state)
    .filter(({ board }) => !endingOf(draft, board))
    .map((branch): DraftBranch => {
      const { board } = branch;
      return {
        board,
        branch,
        isChild: false,
        move: draft.moves?.[board],
        rating: branch.rating + (select?.to[board] ?? 0),
      };
    });

  const parent = branches.find(draftBranch => draftBranch.board === split?.board);
  const [free] = freeBoards(context, branches);
  if (split && parent && free) {
    parent.rating -= split.rating;
    branches.push({ board: free, branch: parent.branch, isChild: true, move: split.move, rating: split.rating });
  }
  for (const draftBranch of branches)
    draftBranch.rating += Number(pass?.to === draftBranch.board) - Number(pass?.from === draftBranch.board);
  return branches.sort((a, b) => a.board - b.board);
}

/** The boards to draw. A branch that has just ended stays for one turn, so that everyone sees how. */
export function panesOf(context: DraftContext, draft: Turn): Pane[] {
  const { state } = context;
  const panes = new Map<number, Pane>();
  const ended = state.branches.filter(branch => branch.result && (state.over || branch.ended_ply === state.ply));
  for (const branch of ended) panes.set(branch.board, { kind: 'ended', board: branch.board, branch });
  for (const branch of liveBranches(state)) {
    const ending = endingOf(draft, branch.board);
    if (ending) panes.set(branch.board, { kind: 'leaving', board: branch.board, branch, ending });
  }
  for (const draftBranch of draftBranches(context, draft))
    panes.set(draftBranch.board, { kind: 'live', ...draftBranch });
  return [...panes.values()].sort((a, b) => a.board - b.board);
}

export const childBoard = (context: DraftContext, draft: Turn): number | undefined =>
  draftBranches(context, draft).find(draftBranch => draftBranch.isChild)?.board;

export const boardsWithoutMove = (context: DraftContext, draft: Turn): number[] =>
  draftBranches(context, draft).flatMap(draftBranch => (draftBranch.move ? [] : [draftBranch.board]));
