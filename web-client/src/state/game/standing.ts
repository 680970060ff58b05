/** How a game stands: what each team still needs, and how long it can last. */

import { plural, t } from '@lingui/core/macro';
import { opposite } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { Setup, Side, State, TimeControl } from '../../protocol';
import { stakeOf } from './queries';

export const perTurnSeconds = (time?: TimeControl | null): number | undefined =>
  time && 'per_turn_s' in time ? time.per_turn_s : undefined;

/** Nobody is expected to be at such a game. */
export const isSlow = ({ time_control }: Setup): boolean => (perTurnSeconds(time_control) ?? 0) >= 3600;

/** The points that a team must take from the live branches to win. */
const pointsNeeded = (state: State, side: Side): number =>
  (state.score[opposite(side)] + stakeOf(state) - state.score[side]) / 2 + 0.5;

export function describeNeed(state: State, side: Side): string {
  const [needed, stake] = [pointsNeeded(state, side), stakeOf(state)];
  if (needed <= 0) return t({ message: 'cannot be caught', context: 'how a team stands' });
  const points = formatPoints(needed);
  if (needed <= stake) return t({ message: `needs ${points}`, context: 'how a team stands' });
  return needed === stake + 0.5
    ? t({ message: 'can only draw', context: 'how a team stands' })
    : t({ message: 'cannot win', context: 'how a team stands' });
}

/** The turns of both teams that the limit still allows. */
export const pliesLeft = ({ turn_limit, imported_turns }: Setup, { ply }: State): number | undefined =>
  turn_limit === null ? undefined : imported_turns + 2 * turn_limit - Math.max(ply, imported_turns);

/** For the team to move, this turn included. */
export function describeTurnsLeft(setup: Setup, state: State): string | undefined {
  const plies = pliesLeft(setup, state);
  if (!plies || state.over) return undefined;
  const turns = Math.ceil(plies / 2);
  return plies <= 2 ? t`last turn` : plural(turns, { one: '# turn left', other: '# turns left' });
}

/** From how many milliseconds down a clock is short of time. */
export const lowTime = ({ time_control }: Setup): number =>
  Math.min(30_000, (1000 * (perTurnSeconds(time_control) ?? Number.POSITIVE_INFINITY)) / 3);
