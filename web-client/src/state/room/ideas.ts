/** The parts of a turn that are proposed and voted on. */

import { count, list } from '../../lib/text';
import type { Idea, Proposal, Turn } from '../../protocol';

/** The same for equal ideas, whatever the order of their fields. */
export function keyOf(idea: Idea): string {
  const shares = idea.kind === 'select' ? Object.entries(idea.to).filter(([, chips]) => chips > 0) : undefined;
  return JSON.stringify(Object.entries(shares ? { ...idea, to: shares } : idea).sort());
}

export function ideasOf({ moves = {}, select, split, pass, resign = [], draw = [], offer_draw = [] }: Turn): Idea[] {
  const ideas: (Idea | null | undefined)[] = [
    ...Object.entries(moves).map(([board, move]): Idea => ({ kind: 'move', board: Number(board), move })),
    split && {
      kind: 'split',
      board: split.board,
      first: moves[split.board] ?? '',
      second: split.move,
      rating: split.rating,
    },
    select && { kind: 'select', ...select },
    pass && { kind: 'pass', ...pass },
    ...resign.map((board): Idea => ({ kind: 'resign', board })),
    ...draw.map((board): Idea => ({ kind: 'draw', board })),
    ...offer_draw.map((board): Idea => ({ kind: 'offer_draw', board })),
  ];
  return ideas.flatMap(idea => idea ?? []);
}

export const isInDraft = (draft: Turn, idea: Idea): boolean => ideasOf(draft).map(keyOf).includes(keyOf(idea));

export const boardOf = (idea: Idea): number | undefined =>
  idea.kind === 'resign_game' ? undefined : idea.kind === 'pass' ? idea.from : idea.board;

/** The text omits the idea's board, which is shown beside it. */
export function describeIdea(idea: Idea): string {
  switch (idea.kind) {
    case 'move':
      return idea.move;
    case 'split':
      return `Branch: ${idea.first}, and ${idea.second} with ${count(idea.rating, 'chip')}`;
    case 'select':
      return `Selection: ${list(Object.entries(idea.to).map(([board, chips]) => `${chips} to board ${board}`))}`;
    case 'pass':
      return `Pass a chip to board ${idea.to}`;
    case 'draw':
      return 'Take the draw';
    case 'offer_draw':
      return 'Offer a draw';
    case 'resign':
      return 'Resign the board';
    case 'resign_game':
      return 'Resign the game';
  }
}

/** Sorts by board only, so that rows do not move under a finger as votes come in. */
export const sortProposals = (proposals: Proposal[]): Proposal[] =>
  [...proposals].sort((a, b) => (boardOf(a.idea) ?? 0) - (boardOf(b.idea) ?? 0));
