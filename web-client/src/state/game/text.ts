/** Text that describes a game. */

import { figurine, numberedMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { count } from '../../lib/text';
import { formatSeconds } from '../../lib/time';
import type { Branch, Notice, Outcome, Setup, Side, State, Status } from '../../protocol';
import { lineOf } from './queries';

/** A team in which a program has sat is marked wherever it is named. */
export const teamName = (setup: Setup, side: Side): string =>
  `${setup.names[side] ?? sideName(side)}${setup.programs[side] ? ' (program)' : ''}`;

export const hasProgram = ({ programs }: Setup): boolean => programs.white || programs.black;

export const gameTitle = (setup: Setup): string => `${teamName(setup, 'white')} v ${teamName(setup, 'black')}`;

/** Whether an announcement is still worth showing to someone who has only just come. */
export const isRecent = ({ at }: Notice): boolean => Date.now() - at < 10 * 60_000;

export const formatOutcome = (result: Outcome): string => result.replaceAll('1/2', '½').replace('-', '–');

/** What `side` gets for each chip. */
export const pointsPerChip = (result: Outcome, side: Side): number =>
  result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (side === 'white'));

export const STATUS_NAMES: Record<Status, string> = {
  live: 'In play',
  split: 'Branched',
  selected: 'Selection',
  checkmate: 'Checkmate',
  stalemate: 'Stalemate',
  insufficient_material: 'Too little material',
  repetition: 'Repetition',
  fifty_moves: 'Fifty-move rule',
  agreed: 'Draw agreed',
  resigned: 'Resigned',
  timeout: 'Out of time',
  adjudicated: 'Ruling',
};

/** A file gives the result of a game that was resigned or agreed in the form of a ruling, so none is called one. */
export const statusName = ({ status, ended_ply }: Branch, { imported_turns }: Setup): string =>
  status === 'adjudicated' && imported_turns > 0 && (ended_ply ?? 0) <= imported_turns
    ? 'Recorded result'
    : STATUS_NAMES[status];

/** "35 s a turn, 16 turns each" */
export function formatTimeControl({
  time_control: time,
  turn_limit,
}: Pick<Setup, 'time_control' | 'turn_limit'>): string {
  const limit = turn_limit ? `, ${count(turn_limit, 'turn')} each` : '';
  if (!time) return `No clock${limit}`;
  if ('per_turn_s' in time) return `${formatSeconds(time.per_turn_s)} a turn${limit}`;
  return `${formatSeconds(time.base_s)}${time.increment_s ? ` + ${time.increment_s} s` : ''}${limit}`;
}

export const noticeText = ({ message, reason }: Notice): string => (reason ? `${message} Reason: ${reason}` : message);

/** As on a chess clock: tenths appear in the last ten seconds. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  if (seconds >= 86_400) return `${Math.floor(seconds / 86_400)}d ${Math.floor(seconds / 3600) % 24}h`;
  if (seconds >= 36_000) return `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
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
