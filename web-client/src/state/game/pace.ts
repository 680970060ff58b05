/** Settings that are sure to fit the time that people have. */

import type { TimeControl } from '../../protocol';
import { perTurnSeconds } from './standing';

export interface Pace {
  clock?: TimeControl;
  turn_limit?: number;
  /** As many as a team can look after in a turn. */
  boards?: number;
}

/** The minutes that people have, or else a time for each turn. */
export type TimeChoice = { minutes: number } | { per_turn_s: number; turn_limit: number };

/** A turn can take this much longer than its time, for the lag that the server gives back. */
export const LAG_S = 1;
const TURN_TIMES = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600, 7200, 21_600, 43_200, 86_400];
const TURNS = { fewest: 3, enough: 40, most: 60 };

/** A longer game has both more turns and longer ones. `undefined` if the time is too short for a game. */
export function paceFor(minutes: number): Pace | undefined {
  const turnsOf = (seconds: number) => Math.floor((60 * minutes) / (2 * (seconds + LAG_S)));
  const wanted = Math.min(TURNS.enough, Math.round(2.8 * Math.sqrt(minutes)));
  const seconds = TURN_TIMES.filter(seconds => turnsOf(seconds) >= wanted).at(-1) ?? Math.min(...TURN_TIMES);
  if (!(turnsOf(seconds) >= TURNS.fewest)) return undefined;
  const boards = seconds < 30 ? 2 : seconds < 60 ? 3 : 5;
  return { clock: { per_turn_s: seconds }, turn_limit: Math.min(TURNS.most, turnsOf(seconds)), boards };
}

/** The longest that a game can last once its clocks run, pauses apart. `undefined` if there is no telling. */
export function longestMinutes(clock?: TimeControl | null, turnLimit?: number | null): number | undefined {
  const seconds = perTurnSeconds(clock);
  if (seconds) return turnLimit ? (2 * turnLimit * (seconds + LAG_S)) / 60 : undefined;
  if (!clock || !('base_s' in clock) || !turnLimit) return undefined;
  // The increment comes for each move, and a turn has up to five.
  return (2 * (clock.base_s + turnLimit * (5 * clock.increment_s + LAG_S))) / 60;
}
