/** What has just happened, in sentences for people who watch or listen. */

import { plural, t } from '@lingui/core/macro';
import { parseBoardFen } from 'chessops/fen';
import type { Role } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { figurine } from '../../lib/chess/notation';
import { opposite, SIDES, sideName } from '../../lib/chess/sides';
import { formatPoints, list } from '../../lib/text';
import type { Branch, Setup, Side, Step, Turn } from '../../protocol';
import { statusName } from './text';
import { describeShares, pointsTo } from './turnParts';

export interface TurnSummary {
  /** The moves of a turn. */
  moves?: string;
  /** Chips that moved, and branches that ended. */
  highlights: string[];
}

function scored({ result, rating }: Branch): string {
  if (result !== '1/2-1/2') return pointsTo(result === '1-0' ? 'white' : 'black', rating);
  if (rating === 1) return t`½ point each`;
  const half = rating / 2;
  const points = formatPoints(half);
  return plural(half, { one: `${points} point each`, other: `${points} points each` });
}

function describeEnding(branch: Branch, setup: Setup): string {
  const [ending, board, points] = [statusName(branch, setup), branch.board, scored(branch)];
  return t`${ending} on board ${board}: ${points}`;
}

function operationsOf({ select, split, pass }: Turn, side: Side, child: number, formatMove: typeof figurine): string[] {
  const team = sideName(side);
  const lines: string[] = [];
  if (select) {
    const [board, shares] = [select.board, describeShares(select, side)];
    lines.push(t`${team} makes a Selection of board ${board}: ${shares}`);
  }
  if (split) {
    const [board, move, chips] = [split.board, formatMove(split.move), split.rating];
    lines.push(
      t`${team} branches board ${board}: ${move} goes to board ${child} with ${plural(chips, { one: '# chip', other: '# chips' })}`,
    );
  }
  if (pass) {
    const { from, to } = pass;
    lines.push(t`${team} passes a chip from board ${from} to board ${to}`);
  }
  return lines;
}

function describeAutomatic(side: Side, automatic: number[]): string {
  const [n, boards] = [automatic.length, list(automatic)];
  return side === 'white'
    ? plural(n, {
        one: `White’s time was up: automatic on board ${boards}`,
        other: `White’s time was up: automatic on boards ${boards}`,
      })
    : plural(n, {
        one: `Black’s time was up: automatic on board ${boards}`,
        other: `Black’s time was up: automatic on boards ${boards}`,
      });
}

function describeOffers(team: string, offers: number[]): string {
  const [n, boards] = [offers.length, list(offers)];
  return plural(n, {
    one: `${team} offers a draw on board ${boards}`,
    other: `${team} offers a draw on boards ${boards}`,
  });
}

/** Describes a step. `formatMove` writes each move. */
export function narrate({ entry, changes, automatic = [] }: Step, setup: Setup, formatMove = figurine): TurnSummary {
  const branches = [...changes.branches].sort((a, b) => a.board - b.board);
  const endings = branches
    .filter(({ result, status }) => result && status !== 'selected')
    .map(branch => describeEnding(branch, setup));
  if ('resignation' in entry) {
    const team = sideName(entry.resignation);
    return { highlights: [t`${team} resigns the game`] };
  }
  if ('timeout' in entry) {
    const team = sideName(entry.timeout);
    return { highlights: [t`${team} runs out of time`] };
  }
  if ('adjudication' in entry) return { highlights: endings };

  const side = opposite(changes.to_move);
  const [team, child] = [sideName(side), changes.branches.at(-1)?.board ?? 0];
  const played = Object.entries(entry.turn.moves ?? {}).map(([board, san]) => {
    const move = formatMove(san);
    return t`${move} on board ${board}`;
  });
  const moves = list(played);
  const offers = branches.filter(branch => branch.draw_offer).map(branch => branch.board);
  const highlights = [
    ...operationsOf(entry.turn, side, child, formatMove),
    automatic.length > 0 && describeAutomatic(side, automatic),
    ...endings,
    offers.length > 0 && describeOffers(team, offers),
  ];
  return {
    moves: moves ? t`${team} plays ${moves}` : undefined,
    highlights: highlights.flatMap(line => line || []),
  };
}

const GROUPS: [Role, (n: number, squares: string) => string][] = [
  ['king', (_, square) => t`king ${square}`],
  ['queen', (n, squares) => plural(n, { one: `queen ${squares}`, other: `queens ${squares}` })],
  ['rook', (n, squares) => plural(n, { one: `rook ${squares}`, other: `rooks ${squares}` })],
  ['bishop', (n, squares) => plural(n, { one: `bishop ${squares}`, other: `bishops ${squares}` })],
  ['knight', (n, squares) => plural(n, { one: `knight ${squares}`, other: `knights ${squares}` })],
  ['pawn', (n, squares) => plural(n, { one: `pawn ${squares}`, other: `pawns ${squares}` })],
];

/** "White: king g1; rooks a1, f1. Black: king g8." */
export function describePosition(fen: string): string {
  const board = parseBoardFen(fen.split(' ')[0] ?? '').unwrap();
  const sides = SIDES.map(side => {
    const groups = GROUPS.flatMap(([role, describe]) => {
      const squares = [...board.pieces(side, role)].map(makeSquare).sort();
      return squares.length ? describe(squares.length, squares.join(', ')) : [];
    });
    return `${sideName(side)}: ${groups.join('; ')}.`;
  });
  return sides.join(' ');
}
