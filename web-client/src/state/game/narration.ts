/** What has just happened, in sentences for people who watch or listen. */

import { parseBoardFen } from 'chessops/fen';
import { makeSquare } from 'chessops/util';
import { figurine } from '../../lib/chess/notation';
import { colour, opposite, SIDES } from '../../lib/chess/sides';
import { count, list, points } from '../../lib/text';
import type { Branch, Step } from '../../protocol';
import { STATUS } from './text';
import { givingUp } from './turnParts';

export interface Story {
  /** The moves of a turn. */
  moves?: string;
  /** Chips that moved, and branches that ended. */
  news: string[];
}

function scored({ result, rating }: Branch): string {
  if (result === '1/2-1/2') return `${points(rating / 2)} ${rating > 2 ? 'points' : 'point'} each`;
  return `${count(rating, 'point')} to ${result === '1-0' ? 'White' : 'Black'}`;
}

/** `spell` writes a move. */
export function narrate({ entry, changes }: Step, spell = figurine): Story {
  const endings = changes.branches
    .filter(({ result, status }) => result && status !== 'selected')
    .map(branch => `${STATUS[branch.status]} on board ${branch.board}: ${scored(branch)}`);
  if ('resignation' in entry) return { news: [`${colour(entry.resignation)} resigns the game`] };
  if ('timeout' in entry) return { news: [`${colour(entry.timeout)} runs out of time`] };
  if ('adjudication' in entry) return { news: endings };

  const side = opposite(changes.to_move);
  const { moves = {}, select, split, pass } = entry.turn;
  const [team, child] = [colour(side), changes.branches.at(-1)?.board];
  const played = Object.entries(moves).map(([board, san]) => `${spell(san)} on board ${board}`);
  const offers = changes.branches.filter(branch => branch.draw_offer).map(branch => branch.board);
  const news = [
    select && `${team} gives up ${givingUp(select, side)}`,
    split &&
      `${team} branches board ${split.board}: ${spell(split.move)} goes to board ${child} with ${count(split.rating, 'chip')}`,
    pass && `${team} passes a chip from board ${pass.from} to board ${pass.to}`,
    ...endings,
    offers.length > 0 && `${team} offers a draw on board${offers.length > 1 ? 's' : ''} ${list(offers)}`,
  ];
  return { moves: played.length ? `${team} plays ${list(played)}` : undefined, news: news.flatMap(line => line || []) };
}

const ROLES = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;

/** "White: king g1; rooks a1, f1. Black: king g8." */
export function describePosition(fen: string): string {
  const board = parseBoardFen(fen.split(' ')[0] ?? '').unwrap();
  const sides = SIDES.map(side => {
    const groups = ROLES.map(role => ({ role, squares: [...board.pieces(side, role)].map(makeSquare).sort() }));
    const named = groups.filter(({ squares }) => squares.length);
    return `${colour(side)}: ${named.map(({ role, squares }) => `${role}${squares.length > 1 ? 's' : ''} ${squares.join(', ')}`).join('; ')}.`;
  });
  return sides.join(' ');
}
