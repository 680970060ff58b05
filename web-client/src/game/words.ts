/** The game in plain words. */

import type { Branch, Notice, Outcome, Select, Setup, Side, State, Status, Turn } from '../protocol';
import { lineOf } from './events';

export const SIDES: Side[] = ['white', 'black'];

export const opposite = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const colour = (side: Side): string => (side === 'white' ? 'White' : 'Black');

export const teamName = (setup: Setup, side: Side): string => setup.names[side] ?? colour(side);

export const fixture = (setup: Setup): string => `${teamName(setup, 'white')} v ${teamName(setup, 'black')}`;

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

export const points = (n: number): string => (Number.isInteger(n) ? `${n}` : `${Math.floor(n) || ''}½`);

/** Game points, which need not be halves. */
export const decimal = (n: number): string => String(Math.round(100 * n) / 100);

export const outcome = (result: Outcome): string => result.replaceAll('1/2', '½').replace('-', '–');

/** What `side` gets for each chip. */
export const share = (result: Outcome, side: Side): number =>
  result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (side === 'white'));

/** "1", "1 and 2", "1, 2 and 4". */
export const list = (items: (string | number)[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

export const STATUS: Record<Status, string> = {
  live: 'In play',
  split: 'Branched',
  selected: 'Given up',
  checkmate: 'Checkmate',
  stalemate: 'Stalemate',
  insufficient_material: 'Too little material',
  repetition: 'Repetition',
  fifty_moves: 'Fifty-move rule',
  agreed: 'Draw agreed',
  resigned: 'Resigned',
  timeout: 'Out of time',
  adjudicated: 'Arbiter’s ruling',
};

export function timeControl({ time_control: time }: Setup): string {
  if (!time) return 'No clock';
  const base = time.base_s % 60 === 0 ? `${time.base_s / 60} min` : `${time.base_s} s`;
  return time.increment_s ? `${base} + ${time.increment_s} s` : base;
}

const FIGURES: Record<string, [figurine: string, name: string]> = {
  K: ['♔', 'king'],
  Q: ['♕', 'queen'],
  R: ['♖', 'rook'],
  B: ['♗', 'bishop'],
  N: ['♘', 'knight'],
};

/** Moves in SAN, with pictures for the pieces' letters. */
export const figurine = (moves: string): string => moves.replace(/[KQRBN]/g, letter => FIGURES[letter]?.[0] ?? letter);

/** A move as it is said aloud: "knight takes f3, check". */
export const spoken = (san: string): string =>
  san
    .replace('O-O-O', 'castles long')
    .replace('O-O', 'castles short')
    .replace(/x(?=[a-h]\d)/, ' takes ')
    .replace('=', ', promotes to ')
    .replace(/[KQRBN]/g, letter => `${FIGURES[letter]?.[1]} `)
    .replace('+', ', check')
    .replace('#', ', checkmate')
    .replace(/ +( |,|$)/g, '$1');

export function noticeText({ kind, by, text, reason }: Notice): string {
  if (kind === 'announcement') return `${by} announces: ${text}`;
  if (kind === 'call') return `${by} calls the arbiter: ${text}`;
  return `${by} ${text}${reason ? `: ${reason}` : '.'}`;
}

/** Who has won, or that nobody has. */
export function headline(setup: Setup, { score }: State): string {
  const [high, low] = [Math.max(score.white, score.black), Math.min(score.white, score.black)].map(points);
  const sums = `${high}\u00a0:\u00a0${low}`;
  if (score.white === score.black) return `Drawn, ${sums}`;
  return `${teamName(setup, score.white > score.black ? 'white' : 'black')} won ${sums}`;
}

/** As on a chess clock: tenths appear in the last ten seconds. */
export function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (n: number) => String(n).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const face = `${hours ? `${hours}:` : ''}${two(minutes)}:${two(seconds % 60)}`;
  return ms < 10_000 ? `${face}.${Math.floor(ms / 100) % 10}` : face;
}

/** A move played `after` that many from a position, with its number. Black's has one only if it opens a line. */
export function numbered(fen: string, after: number, san: string, opensLine: boolean): string {
  const [, turn, , , , number] = fen.split(' ');
  const ply = 2 * (Number(number) - 1) + Number(turn === 'b') + after;
  return ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : opensLine ? `${(ply + 1) / 2}… ${san}` : san;
}

/** The last `most` moves that led to a branch: "2… ♘c6 3. ♗b5". */
export function recentMoves(state: State, branch: Branch, most: number): string {
  const moves = lineOf(state, branch).slice(-most);
  return figurine(moves.map((san, i) => numbered(branch.fen, i - moves.length, san, i === 0)).join(' '));
}

/** "board 2: 4 points to White, 4 chips to board 1" */
export function givingUp(select: Select, side: Side): string {
  const shares = Object.entries(select.to).filter(([, chips]) => chips > 0);
  const rating = shares.reduce((sum, [, chips]) => sum + chips, 0);
  const deal = list(shares.map(([board, chips]) => `${count(chips, 'chip')} to board ${board}`));
  return `board ${select.board}: ${count(rating, 'point')} to ${colour(opposite(side))}, ${deal}`;
}

/** One thing that a turn does, which a draft can undo alone. */
export interface Part {
  kind: 'move' | 'split' | 'select' | 'pass' | 'resign' | 'draw' | 'offer';
  board: number;
  text: string;
}

/** What `side` does in `turn`, in the order in which it takes effect. `child` is the board that a Branching opens. */
export function partsOf(turn: Turn, side: Side, child?: number): Part[] {
  const parts: Part[] = [];
  const add = (kind: Part['kind'], board: number, text: string) => parts.push({ kind, board, text });
  const { select, split, pass } = turn;

  for (const board of turn.resign ?? []) add('resign', board, `Resign board ${board}`);
  for (const board of turn.draw ?? []) add('draw', board, `Draw on board ${board}`);
  if (select) {
    add('select', select.board, `Give up ${givingUp(select, side)}`);
  }
  for (const [board, san] of Object.entries(turn.moves ?? {})) {
    add('move', Number(board), `${san} on board ${board}`);
    if (split?.board === Number(board)) {
      add(
        'split',
        split.board,
        `Branch with ${split.move}, which takes ${count(split.rating, 'chip')} to board ${child}`,
      );
    }
  }
  if (pass) add('pass', pass.from, `Pass a chip from board ${pass.from} to board ${pass.to}`);
  for (const board of turn.offer_draw ?? []) add('offer', board, `Offer a draw on board ${board}`);
  return parts;
}

export const LINK = {
  connecting: 'Connecting…',
  online: 'Connected',
  stalled: 'Game on hold',
  offline: 'Reconnecting…',
};
