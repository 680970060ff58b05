/** A crowd's tally, as arrows and in words. */

import { plural, t } from '@lingui/core/macro';
import { arrowsOf, type Mark } from '../../lib/chess/boardDisplay';
import { figurine } from '../../lib/chess/notation';
import { formatPercent } from '../../lib/text';
import type { GameView, State, Tally, Turn, VoteCount } from '../../protocol';
import { liveBranches } from './queries';

const [PLAYED, BEHIND] = ['#15781b', '#4a5b78'];
const ARROWS = 3;

export type MoveCount = VoteCount & { move: string; isPlayed: boolean };

export const percent = ({ votes, of }: VoteCount): string => formatPercent(votes / of);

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

function describeSplit(state: State, { moves, select, split }: Turn): string | undefined {
  if (!split) return undefined;
  const { board, rating: given } = split;
  const chips = liveBranches(state).find(branch => branch.board === board)?.rating ?? 0;
  const kept = chips + (select?.to[board] ?? 0) - given;
  const [first, second] = [figurine(moves?.[board] ?? ''), figurine(split.move)];
  return t`Board ${board} branches: ${first} with ${plural(kept, { one: '# chip', other: '# chips' })}, and ${second} with ${given}.`;
}

/** How many have voted, and what their votes give besides moves. */
export function describeTally({ state, clock }: GameView, tally?: Tally): string {
  if (!tally) return clock?.running ? t`No votes yet.` : t`The first vote starts the clock.`;
  const { voters, turn } = tally;
  const { select, pass } = turn;
  return [
    plural(voters, { one: '# voter.', other: '# voters.' }),
    select && t`Board ${select.board} is given up.`,
    describeSplit(state, turn),
    pass && t`A chip goes from board ${pass.from} to ${pass.to}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
