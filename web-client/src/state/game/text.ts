/** Text that describes a game. */

import { plural, t } from '@lingui/core/macro';
import { figurine, numberedMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { givenName } from '../../lib/language/server';
import { formatSeconds } from '../../lib/time';
import type { Branch, Notice, Outcome, Setup, Side, State, Status } from '../../protocol';
import { lineOf } from './queries';

export const plainTeamName = ({ names }: Setup, side: Side): string => givenName(names[side] ?? sideName(side));

/** A team in which a program has sat is marked wherever it is named. */
export function teamName(setup: Setup, side: Side): string {
  const name = plainTeamName(setup, side);
  return setup.programs[side] ? t`${name} (program)` : name;
}

export const hasProgram = ({ programs }: Setup): boolean => programs.white || programs.black;

export function gameTitle(setup: Setup): string {
  const [white, black] = [teamName(setup, 'white'), teamName(setup, 'black')];
  return t({ message: `${white} v ${black}`, comment: 'Two teams: “versus”.' });
}

/** Whether an announcement is still worth showing to someone who has only just come. */
export const isRecent = ({ at }: Notice): boolean => Date.now() - at < 10 * 60_000;

export const formatOutcome = (result: Outcome): string => result.replaceAll('1/2', '½').replace('-', '–');

/** What `side` gets for each chip. */
export const pointsPerChip = (result: Outcome, side: Side): number =>
  result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (side === 'white'));

const STATUS_NAMES: Record<Status, string> = {
  live: t`In play`,
  split: t`Branched`,
  selected: t`Selection`,
  checkmate: t`Checkmate`,
  stalemate: t`Stalemate`,
  insufficient_material: t`Too little material`,
  repetition: t`Repetition`,
  fifty_moves: t`Fifty-move rule`,
  agreed: t`Draw agreed`,
  resigned: t`Resigned`,
  timeout: t`Out of time`,
  adjudicated: t`Ruling`,
};

/** A file gives the result of a game that was resigned or agreed in the form of a ruling, so none is called one. */
export const isRecordedResult = ({ status, ended_ply }: Branch, { imported_turns }: Setup): boolean =>
  status === 'adjudicated' && imported_turns > 0 && (ended_ply ?? 0) <= imported_turns;

export const statusName = (branch: Branch, setup: Setup): string =>
  isRecordedResult(branch, setup) ? t`Recorded result` : STATUS_NAMES[branch.status];

function describeClock(clock: Setup['time_control']): string {
  if (!clock) return t`No clock`;
  if ('per_turn_s' in clock) {
    const time = formatSeconds(clock.per_turn_s);
    return t`${time} a turn`;
  }
  const [base, seconds] = [formatSeconds(clock.base_s), clock.increment_s];
  return seconds ? t`${base} + ${seconds} s` : base;
}

/** "35 s a turn, 16 turns each" */
export function formatTimeControl({
  time_control,
  turn_limit: turns,
}: Pick<Setup, 'time_control' | 'turn_limit'>): string {
  const limit = turns && plural(turns, { one: '# turn each', other: '# turns each' });
  return [describeClock(time_control), limit].filter(Boolean).join(', ');
}

/** As on a chess clock: tenths appear in the last ten seconds. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [days, minutes] = [Math.floor(seconds / 86_400), Math.floor(seconds / 60) % 60];
  const hours = Math.floor(seconds / 3600) % 24;
  if (days > 0) return t({ message: `${days}d ${hours}h`, comment: 'On a clock, with little room.' });
  if (hours >= 10) return t({ message: `${hours}h ${minutes}m`, comment: 'On a clock, with little room.' });
  const two = (n: number) => String(n).padStart(2, '0');
  const face = `${hours ? `${hours}:` : ''}${two(minutes)}:${two(seconds % 60)}`;
  return ms < 10_000 ? `${face}.${Math.floor(ms / 100) % 10}` : face;
}

/** The last `most` moves that led to a branch: "2… ♘c6 3. ♗b5". */
export function recentMoves(state: State, branch: Branch, most: number): string {
  const moves = lineOf(state, branch).slice(-most);
  return figurine(moves.map((san, i) => numberedMove(branch.fen, i - moves.length, san, i === 0)).join(' '));
}
