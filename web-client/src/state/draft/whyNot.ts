/** Why something cannot be added to a draft, in words for the player; `undefined` if it can. */

import { list } from '../../lib/text';
import type { Branch, Turn } from '../../protocol';
import { boardsWithoutMove, freeBoards, slotsOf, type Table } from './preview';

export function whyNotSplit(table: Table, draft: Turn, board: number): string | undefined {
  if (table.boards === 1) return 'This game has only one board.';
  if (draft.split) return `A turn has one Branching, and board ${draft.split.board} has it.`;
  const slots = slotsOf(table, { ...draft, pass: null });
  if (freeBoards(table, slots).length === 0) return 'No board is free for a Branching.';
  if (slots.find(slot => slot.board === board)?.rating === 1)
    return `Board ${board} has one chip, which cannot be shared.`;
  return undefined;
}

export function whyNotPass(table: Table, draft: Turn, from: number): string | undefined {
  const slots = slotsOf(table, { ...draft, pass: null });
  if (slots.length < 2) return 'There is no other branch to pass a chip to.';
  if (slots.find(slot => slot.board === from)?.rating === 1) return `Board ${from} must keep its last chip.`;
  return undefined;
}

export function whyNotSelect(table: Table, draft: Turn, board: number): string | undefined {
  if (draft.select) return `A turn has one Selection, and board ${draft.select.board} has it.`;
  const others = slotsOf(table, draft).filter(slot => !slot.isChild && slot.board !== board);
  return others.length ? undefined : 'No other branch is live to take the chips.';
}

export const whyNotDraw = (branch: Branch): string | undefined =>
  branch.draw_offer || branch.draw_claim ? undefined : 'Needs an offer, a third repetition or fifty quiet moves.';

export function whyNotSend(table: Table, draft: Turn): string | undefined {
  const missing = boardsWithoutMove(table, draft);
  if (missing.length === 0) return undefined;
  return missing.length === 1 ? `Board ${missing[0]} needs a move.` : `Boards ${list(missing)} need a move.`;
}
