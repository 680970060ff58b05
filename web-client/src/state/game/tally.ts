/** A crowd's tally, as arrows and in words. */

import { arrowsOf, type Mark } from '../../lib/chess/boardDisplay';
import { figurine } from '../../lib/chess/notation';
import { count } from '../../lib/text';
import type { GameView, Tally, VoteCount } from '../../protocol';
import { liveBranches } from './queries';

const [PLAYED, BEHIND] = ['#15781b', '#4a5b78'];
const ARROWS = 3;

export type MoveCount = VoteCount & { move: string; isPlayed: boolean };

export const percent = ({ votes, of }: VoteCount): string => `${Math.round((100 * votes) / of)}%`;

/** The best supported first. */
export function movesOn(tally: Tally | undefined, board: number): MoveCount[] {
  const { moves, split } = tally?.turn ?? {};
  const played = [moves?.[board], split?.board === board && split.move];
  return (tally?.counts ?? []).flatMap(({ idea, ...votes }) =>
    idea.kind === 'move' && idea.board === board
      ? [{ idea, ...votes, move: idea.move, isPlayed: played.includes(idea.move) }]
      : [],
  );
}

export const tallyMarks = (tally: Tally | undefined, board: number, fen: string): Mark[] =>
  movesOn(tally, board)
    .slice(0, ARROWS)
    .flatMap(counted =>
      arrowsOf(fen, counted.move, counted.isPlayed ? PLAYED : BEHIND, percent(counted)).map(arrow => ({
        ...arrow,
        weight: counted.votes / counted.of,
      })),
    );

/** How many have voted, and what their votes give besides moves. */
export function describeTally({ state, clock }: GameView, tally?: Tally): string {
  if (!tally) return clock?.running ? 'No votes yet.' : 'The first vote starts the clock.';
  const { moves, select, split, pass } = tally.turn;
  const chips = liveBranches(state).find(({ board }) => board === split?.board)?.rating ?? 0;
  const kept = split && chips + (select?.to[split.board] ?? 0) - split.rating;
  return [
    `${count(tally.voters, 'voter')}.`,
    select && `Board ${select.board} is given up.`,
    split &&
      `Board ${split.board} branches: ${figurine(moves?.[split.board] ?? '')} with ${count(kept ?? 0, 'chip')}, and ${figurine(split.move)} with ${split.rating}.`,
    pass && `A chip goes from board ${pass.from} to ${pass.to}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
