/** Changes to a draft. Each returns a draft that lacks nothing but moves to be a legal turn. */

import { plural, t } from '@lingui/core/macro';
import { list } from '../../lib/text';
import type { ByBoard, Idea, Turn } from '../../protocol';
import { liveBranches } from '../game/queries';
import type { TurnPart } from '../game/turnParts';
import { type DraftBranch, type DraftContext, draftBranches, type Ending, endingOf } from './preview';
import { whyNotPass, whyNotSplit } from './whyNot';

export type Edit = (context: DraftContext, draft: Turn) => Turn;

const without = (boards: number[] | undefined, board: number) => boards?.filter(other => other !== board);

function withMove(draft: Turn, board: number, san: string | undefined): Turn {
  const { [board]: _, ...moves } = draft.moves ?? {};
  return { ...draft, moves: san ? { ...moves, [board]: san } : moves };
}

/** Drafts a move. A second move on a board makes a Branching if that is allowed, and otherwise replaces the first. */
export const play =
  (board: number, san: string): Edit =>
  (context, draft) => {
    const draftBranch = draftBranches(context, draft).find(draftBranch => draftBranch.board === board);
    const { split } = draft;
    if (!draftBranch || draftBranch.move === san) return draft;
    if (split?.board === draftBranch.branch.board) {
      // Two children with one move are one branch.
      if (san === split.move || san === draft.moves?.[split.board])
        return withMove({ ...draft, split: null }, split.board, san);
      if (draftBranch.isChild) return { ...draft, split: { ...split, move: san } };
    }
    if (!draftBranch.move || whyNotSplit(context, draft, board)) return withMove(draft, board, san);
    return { ...draft, split: { board, move: san, rating: Math.floor(chipsToSplit(context, draft, board) / 2) } };
  };

/** The chips that the two children of a Branching on `board` share. */
export const chipsToSplit = (context: DraftContext, draft: Turn, board: number): number =>
  draftBranches(context, { ...draft, split: null, pass: null }).find(draftBranch => draftBranch.board === board)
    ?.rating ?? 0;

export const setSplitShare =
  (rating: number): Edit =>
  (_, draft) => ({ ...draft, split: draft.split && { ...draft.split, rating } });

/** Undoes the Branching, and keeps its second move as the board's only one. */
export const keepSecondMove: Edit = (_, draft) =>
  draft.split ? withMove({ ...draft, split: null }, draft.split.board, draft.split.move) : draft;

export const pass =
  (from: number, to: number): Edit =>
  (_, draft) => ({ ...draft, pass: draft.pass?.from === to && draft.pass.to === from ? null : { from, to } });

export const endBranch =
  (board: number, ending: Ending): Edit =>
  (_, draft) => {
    const rest = withMove(draft, board, undefined);
    return ending === 'select'
      ? { ...rest, select: { board, to: {} } }
      : { ...rest, [ending]: [...(draft[ending] ?? []), board] };
  };

/** Sets one board's share of the Selection. The others make up the difference, the most recently `touched` last. */
export const setSelectShare =
  (board: number, share: number, touched: number[] = []): Edit =>
  (_, draft) => {
    if (!draft.select) return draft;
    const to = { ...draft.select.to };
    const others = Object.keys(to)
      .map(Number)
      .filter(other => other !== board);
    for (const other of others.sort((a, b) => touched.indexOf(a) - touched.indexOf(b))) {
      const [own, theirs] = [to[board] ?? 0, to[other] ?? 0];
      const moved = Math.min(share - own, theirs);
      Object.assign(to, { [board]: own + moved, [other]: theirs - moved });
    }
    return { ...draft, select: { ...draft.select, to } };
  };

export const offerDraw =
  (board: number): Edit =>
  (_, draft) => ({ ...draft, offer_draw: [...(without(draft.offer_draw, board) ?? []), board] });

export const undo =
  ({ kind, board }: Pick<TurnPart, 'kind' | 'board'>): Edit =>
  (context, draft) => {
    switch (kind) {
      case 'move':
        return draft.split?.board === board ? keepSecondMove(context, draft) : withMove(draft, board, undefined);
      case 'offer':
        return { ...draft, offer_draw: without(draft.offer_draw, board) };
      case 'resign':
      case 'draw':
        return { ...draft, [kind]: without(draft[kind], board) };
      default:
        return { ...draft, [kind]: null };
    }
  };

/** Puts a proposed idea into the draft, replacing whatever the draft does with its board. */
export const adopt =
  (idea: Idea): Edit =>
  (context, draft) => {
    if (idea.kind === 'resign_game') return draft;
    if (idea.kind === 'pass') return { ...draft, pass: { from: idea.from, to: idea.to } };
    if (idea.kind === 'offer_draw') return offerDraw(idea.board)(context, draft);

    const { board } = idea;
    const ending = endingOf(draft, board);
    const freed = ending ? undo({ kind: ending, board })(context, draft) : draft;
    const cleared = withMove(freed.split?.board === board ? { ...freed, split: null } : freed, board, undefined);
    switch (idea.kind) {
      case 'move':
        return withMove(cleared, board, idea.move);
      case 'split':
        return { ...withMove(cleared, board, idea.first), split: { board, move: idea.second, rating: idea.rating } };
      case 'select':
        return { ...cleared, select: { board, to: idea.to } };
      default:
        return endBranch(board, idea.kind)(context, cleared);
    }
  };

/** Removes the parts of a draft that concern branches which the arbiter has ended since. */
export function dropEndedBranches(context: DraftContext, draft: Turn): Turn {
  const live = liveBranches(context.state).map(branch => branch.board);
  const isLive = (board: number) => live.includes(board);
  return apply(context, draft, () => ({
    ...draft,
    moves: Object.fromEntries(Object.entries(draft.moves ?? {}).filter(([board]) => isLive(Number(board)))),
    select: draft.select && isLive(draft.select.board) ? draft.select : null,
    resign: draft.resign?.filter(isLive),
    draw: draft.draw?.filter(isLive),
  }));
}

/** Makes an edit, then repairs or drops the parts that depended on what it changed. */
export function apply(context: DraftContext, before: Turn, edit: Edit): Turn {
  const draft = repairSplit(context, repairSelect(context, edit(context, before)));

  // A Pass and an offer follow their branch, since the child's board moves when a lower one comes free.
  const [old, branches] = [draftBranches(context, before), draftBranches(context, draft)];
  const same = (a: DraftBranch, b?: DraftBranch) => a.branch === b?.branch && a.isChild === b.isChild;
  const follow = (board?: number) =>
    branches.find(draftBranch =>
      same(
        draftBranch,
        old.find(was => was.board === board),
      ),
    )?.board;
  const [from, to] = [follow(draft.pass?.from), follow(draft.pass?.to)];
  return {
    ...draft,
    pass: from && to && from !== to && !whyNotPass(context, draft, from) ? { from, to } : null,
    offer_draw: draft.offer_draw?.flatMap(board => follow(board) ?? []),
  };
}

/** Tells where the chips of a Selection have gone that were dealt to a board which has left the draft since. */
export function describeRedeal({ select: before }: Turn, { select: now }: Turn): string | undefined {
  if (!before || before.board !== now?.board) return undefined;
  const left = Object.keys(before.to).filter(board => before.to[Number(board)] && !(board in now.to));
  const gains = Object.entries(now.to).flatMap(([board, share]) => {
    const chips = share - (before.to[Number(board)] ?? 0);
    return chips > 0 ? [t`${plural(chips, { one: '# chip', other: '# chips' })} to board ${board}`] : [];
  });
  if (left.length === 0) return undefined;
  const [boards, shares] = [list(left), list(gains)];
  return plural(left.length, {
    1: `Board ${boards}’s share of the Selection is dealt again: ${shares}.`,
    other: `The shares of boards ${boards} in the Selection are dealt again: ${shares}.`,
  });
}

function repairSelect(context: DraftContext, draft: Turn): Turn {
  const { select } = draft;
  if (!select) return draft;
  const rating = liveBranches(context.state).find(branch => branch.board === select.board)?.rating ?? 0;
  const boards = draftBranches(context, { ...draft, split: null }).map(draftBranch => draftBranch.board);
  if (boards.length === 0) return { ...draft, select: null };

  // The shares that are set stay. Each chip without a board goes to the board that has got the fewest.
  const shares = boards.map(board => select.to[board] ?? 0);
  const dealt = () => shares.reduce((sum, share) => sum + share, 0);
  if (dealt() > rating) shares.fill(0);
  while (dealt() < rating) shares[shares.indexOf(Math.min(...shares))] = Math.min(...shares) + 1;
  const to: ByBoard<number> = Object.fromEntries(boards.map((board, index) => [board, shares[index] ?? 0]));
  return { ...draft, select: { ...select, to } };
}

function repairSplit(context: DraftContext, draft: Turn): Turn {
  const { split } = draft;
  if (!split) return draft;
  const unsplit = { ...draft, split: null };
  if (!draft.moves?.[split.board] || whyNotSplit(context, unsplit, split.board)) return unsplit;
  const most = chipsToSplit(context, draft, split.board) - 1;
  return { ...draft, split: { ...split, rating: Math.max(1, Math.min(most, split.rating)) } };
}
