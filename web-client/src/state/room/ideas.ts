/** The parts of a turn that are proposed and voted on. */

import { plural, t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { list } from '../../lib/text';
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

export function moveOnBoard(san: string, board: number): string {
  const move = figurine(san);
  return t`${move} on board ${board}`;
}

/** The text omits the idea's board, which is shown beside it. */
export function describeIdea(idea: Idea): string {
  switch (idea.kind) {
    case 'move':
      return figurine(idea.move);
    case 'split': {
      const [first, second, chips] = [figurine(idea.first), figurine(idea.second), idea.rating];
      return t`Branch: ${first}, and ${second} with ${plural(chips, { one: '# chip', other: '# chips' })}`;
    }
    case 'select': {
      const shares = list(Object.entries(idea.to).map(([board, chips]) => t`${chips} to board ${board}`));
      return t`Selection: ${shares}`;
    }
    case 'pass':
      return t`Pass a chip to board ${idea.to}`;
    case 'draw':
      return t`Take the draw`;
    case 'offer_draw':
      return t`Offer a draw`;
    case 'resign':
      return t`Resign the board`;
    case 'resign_game':
      return t`Resign the game`;
  }
}

/** Sorts by board only, so that rows do not move under a finger as votes come in. */
export const sortProposals = (proposals: Proposal[]): Proposal[] =>
  [...proposals].sort((a, b) => (boardOf(a.idea) ?? 0) - (boardOf(b.idea) ?? 0));
