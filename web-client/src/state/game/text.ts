/** Text that describes a game. */

import { figurine, numberedMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { Branch, Notice, Outcome, Setup, Side, State, Status } from '../../protocol';
import { lineOf } from './queries';

export const teamName = (setup: Setup, side: Side): string => setup.names[side] ?? sideName(side);

export const gameTitle = (setup: Setup): string => `${teamName(setup, 'white')} v ${teamName(setup, 'black')}`;

export const formatOutcome = (result: Outcome): string => result.replaceAll('1/2', '½').replace('-', '–');

/** What `side` gets for each chip. */
export const pointsPerChip = (result: Outcome, side: Side): number =>
  result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (side === 'white'));

export const STATUS_NAMES: Record<Status, string> = {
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

export function formatTimeControl({ time_control: time }: Setup): string {
  if (!time) return 'No clock';
  const base = time.base_s % 60 === 0 ? `${time.base_s / 60} min` : `${time.base_s} s`;
  return time.increment_s ? `${base} + ${time.increment_s} s` : base;
}

export function noticeText({ kind, by, text, reason }: Notice): string {
  if (kind === 'announcement') return `${by} announces: ${text}`;
  if (kind === 'call') return `${by} calls the arbiter: ${text}`;
  return `${by} ${text}${reason ? `: ${reason}` : '.'}`;
}

/** Who has won, or that nobody has. */
export function resultText(setup: Setup, { score }: State): string {
  const [high, low] = [Math.max(score.white, score.black), Math.min(score.white, score.black)].map(formatPoints);
  const sums = `${high}\u00a0:\u00a0${low}`;
  if (score.white === score.black) return `Drawn, ${sums}`;
  return `${teamName(setup, score.white > score.black ? 'white' : 'black')} won ${sums}`;
}

/** As on a chess clock: tenths appear in the last ten seconds. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (n: number) => String(n).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const face = `${hours ? `${hours}:` : ''}${two(minutes)}:${two(seconds % 60)}`;
  return ms < 10_000 ? `${face}.${Math.floor(ms / 100) % 10}` : face;
}

/** The last `most` moves that led to a branch: "2… ♘c6 3. ♗b5". */
export function recentMoves(state: State, branch: Branch, most: number): string {
  const moves = lineOf(state, branch).slice(-most);
  return figurine(moves.map((san, i) => numberedMove(branch.fen, i - moves.length, san, i === 0)).join(' '));
}
