/** Why something cannot be added to a draft, in words for the player; `undefined` if it can. */

import { plural, t } from '@lingui/core/macro';
import { list } from '../../lib/text';
import type { Branch, Turn } from '../../protocol';
import { boardsWithoutMove, type DraftContext, draftBranches, freeBoards } from './preview';

export function whyNotSplit(context: DraftContext, draft: Turn, board: number): string | undefined {
  if (context.boards === 1) return t`This game has only one board.`;
  if (draft.split) return t`A turn has one Branching, and board ${draft.split.board} has it.`;
  const branches = draftBranches(context, { ...draft, pass: null });
  if (freeBoards(context, branches).length === 0) return t`No board is free for a Branching.`;
  if (branches.find(draftBranch => draftBranch.board === board)?.rating === 1)
    return t`Board ${board} has one chip, which cannot be shared.`;
  return undefined;
}

export function whyNotPass(context: DraftContext, draft: Turn, from: number): string | undefined {
  const branches = draftBranches(context, { ...draft, pass: null });
  if (branches.length < 2) return t`There is no other branch to pass a chip to.`;
  if (branches.find(draftBranch => draftBranch.board === from)?.rating === 1)
    return t`Board ${from} must keep its last chip.`;
  return undefined;
}

export function whyNotSelect(context: DraftContext, draft: Turn, board: number): string | undefined {
  if (draft.select) return t`A turn has one Selection, and board ${draft.select.board} has it.`;
  const others = draftBranches(context, draft).filter(
    draftBranch => !draftBranch.isChild && draftBranch.board !== board,
  );
  return others.length ? undefined : t`No other branch is live to take the chips.`;
}

export const whyNotDraw = (branch: Branch): string | undefined =>
  branch.draw_offer || branch.draw_claim ? undefined : t`Needs an offer, a third repetition or fifty quiet moves.`;

export function whyNotSend(context: DraftContext, draft: Turn): string | undefined {
  const missing = boardsWithoutMove(context, draft);
  if (missing.length === 0) return undefined;
  const boards = list(missing);
  return plural(missing.length, { 1: `Board ${boards} needs a move.`, other: `Boards ${boards} need a move.` });
}
