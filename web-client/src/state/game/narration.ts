/** What has just happened, in sentences for people who watch or listen. */

import { parseBoardFen } from 'chessops/fen';
import { makeSquare } from 'chessops/util';
import { figurine } from '../../lib/chess/notation';
import { opposite, SIDES, sideName } from '../../lib/chess/sides';
import { count, formatPoints, list } from '../../lib/text';
import type { Branch, Setup, Step } from '../../protocol';
import { statusName } from './text';
import { describeSelection } from './turnParts';

export interface TurnSummary {
  /** The moves of a turn. */
  moves?: string;
  /** Chips that moved, and branches that ended. */
  highlights: string[];
}

function scored({ result, rating }: Branch): string {
  if (result === '1/2-1/2') return `${formatPoints(rating / 2)} ${rating > 2 ? 'points' : 'point'} each`;
  return `${count(rating, 'point')} to ${result === '1-0' ? 'White' : 'Black'}`;
}

/** Describes a step. `formatMove` writes each move. */
export function narrate({ entry, changes, automatic = [] }: Step, setup: Setup, formatMove = figurine): TurnSummary {
  const branches = [...changes.branches].sort((a, b) => a.board - b.board);
  const endings = branches
    .filter(({ result, status }) => result && status !== 'selected')
    .map(branch => `${statusName(branch, setup)} on board ${branch.board}: ${scored(branch)}`);
  if ('resignation' in entry) return { highlights: [`${sideName(entry.resignation)} resigns the game`] };
  if ('timeout' in entry) return { highlights: [`${sideName(entry.timeout)} runs out of time`] };
  if ('adjudication' in entry) return { highlights: endings };

  const side = opposite(changes.to_move);
  const { moves = {}, select, split, pass } = entry.turn;
  const [team, child] = [sideName(side), changes.branches.at(-1)?.board];
  const played = Object.entries(moves).map(([board, san]) => `${formatMove(san)} on board ${board}`);
  const offers = branches.filter(branch => branch.draw_offer).map(branch => branch.board);
  const highlights = [
    select && `${team} makes a Selection of ${describeSelection(select, side)}`,
    split &&
      `${team} branches board ${split.board}: ${formatMove(split.move)} goes to board ${child} with ${count(split.rating, 'chip')}`,
    pass && `${team} passes a chip from board ${pass.from} to board ${pass.to}`,
    automatic.length > 0 &&
      `${team}’s time was up: automatic on board${automatic.length > 1 ? 's' : ''} ${list(automatic)}`,
    ...endings,
    offers.length > 0 && `${team} offers a draw on board${offers.length > 1 ? 's' : ''} ${list(offers)}`,
  ];
  return {
    moves: played.length ? `${team} plays ${list(played)}` : undefined,
    highlights: highlights.flatMap(line => line || []),
  };
}

const ROLES = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;

/** "White: king g1; rooks a1, f1. Black: king g8." */
export function describePosition(fen: string): string {
  const board = parseBoardFen(fen.split(' ')[0] ?? '').unwrap();
  const sides = SIDES.map(side => {
    const groups = ROLES.map(role => ({ role, squares: [...board.pieces(side, role)].map(makeSquare).sort() }));
    const named = groups.filter(({ squares }) => squares.length);
    return `${sideName(side)}: ${named.map(({ role, squares }) => `${role}${squares.length > 1 ? 's' : ''} ${squares.join(', ')}`).join('; ')}.`;
  });
  return sides.join(' ');
}
