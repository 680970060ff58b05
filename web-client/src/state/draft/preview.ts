/** Where a draft would leave the boards and the chips. A draft is a `Turn` in SAN that may still have gaps. */

import type { Branch, State, Turn } from '../../protocol';
import { liveBranches } from '../game/queries';

/** What a draft is made against. */
export interface Table {
  state: State;
  /** How many boards the game has. */
  boards: number;
}

/** A branch that would be live once the chips have moved. */
export interface Slot {
  board: number;
  /** For the second child of a Branching, its parent. */
  branch: Branch;
  isChild: boolean;
  move?: string;
  rating: number;
}

export type Exit = 'select' | 'resign' | 'draw';

/** What a board shows. */
export type Pane =
  | ({ kind: 'live' } & Slot)
  | { kind: 'leaving'; board: number; branch: Branch; exit: Exit }
  | { kind: 'ended'; board: number; branch: Branch };

export function exitOf(draft: Turn, board: number): Exit | undefined {
  if (draft.select?.board === board) return 'select';
  if (draft.resign?.includes(board)) return 'resign';
  return draft.draw?.includes(board) ? 'draw' : undefined;
}

export function freeBoards({ boards }: Table, taken: { board: number }[]): number[] {
  return Array.from({ length: boards }, (_, i) => i + 1).filter(board => !taken.some(slot => slot.board === board));
}

/** In board order. The steps are the rules': leave, deal, branch, pass. */
export function slotsOf(table: Table, draft: Turn): Slot[] {
  const { select, split, pass } = draft;
  const slots = liveBranches(table.state)
    .filter(({ board }) => !exitOf(draft, board))
    .map((branch): Slot => {
      const { board } = branch;
      return {
        board,
        branch,
        isChild: false,
        move: draft.moves?.[board],
        rating: branch.rating + (select?.to[board] ?? 0),
      };
    });

  const parent = slots.find(slot => slot.board === split?.board);
  const [free] = freeBoards(table, slots);
  if (split && parent && free) {
    parent.rating -= split.rating;
    slots.push({ board: free, branch: parent.branch, isChild: true, move: split.move, rating: split.rating });
  }
  for (const slot of slots) slot.rating += Number(pass?.to === slot.board) - Number(pass?.from === slot.board);
  return slots.sort((a, b) => a.board - b.board);
}

/** The boards to draw. A branch that has just ended stays for one turn, so that everyone sees how. */
export function panesOf(table: Table, draft: Turn): Pane[] {
  const { state } = table;
  const panes = new Map<number, Pane>();
  const ended = state.branches.filter(branch => branch.result && (state.over || branch.ended_ply === state.ply));
  for (const branch of ended) panes.set(branch.board, { kind: 'ended', board: branch.board, branch });
  for (const branch of liveBranches(state)) {
    const exit = exitOf(draft, branch.board);
    if (exit) panes.set(branch.board, { kind: 'leaving', board: branch.board, branch, exit });
  }
  for (const slot of slotsOf(table, draft)) panes.set(slot.board, { kind: 'live', ...slot });
  return [...panes.values()].sort((a, b) => a.board - b.board);
}

export const childBoard = (table: Table, draft: Turn): number | undefined =>
  slotsOf(table, draft).find(slot => slot.isChild)?.board;

export const boardsWithoutMove = (table: Table, draft: Turn): number[] =>
  slotsOf(table, draft).flatMap(slot => (slot.move ? [] : [slot.board]));
