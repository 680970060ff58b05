import type { EventView, TimeControl } from '../../protocol';
import { longestMinutes } from '../game/pace';

/** A long game: forty turns of three moves for each team. */
const MOVES = 120;
export const BREAK_MINUTES = 5;

/** Between two games of a match. */
const BETWEEN_GAMES_MINUTES = 0.5;

/** The longest that a round should take, in minutes; `undefined` if nothing limits it. */
export function roundLength(
  deadline: number | null | undefined,
  clock: TimeControl | null | undefined,
  turnLimit: number | null | undefined,
  games: number,
): number | undefined {
  const likely = clock && 'base_s' in clock ? (2 * (clock.base_s + MOVES * clock.increment_s)) / 60 : undefined;
  const game = longestMinutes(clock, turnLimit) ?? likely;
  return deadline ?? (game && games * game + (games - 1) * BETWEEN_GAMES_MINUTES);
}

/** What is left for each game of an event that has so many `minutes` in all. */
export const minutesForAGame = (minutes: number, rounds: number, games: number): number =>
  ((minutes - (rounds - 1) * BREAK_MINUTES) / rounds - (games - 1) * BETWEEN_GAMES_MINUTES) / games;

export function expectedFinish(
  { setup, rounds, planned_rounds, scheduled, finished }: EventView,
  now: number,
): number | undefined {
  const length = roundLength(
    setup.round_minutes,
    setup.games.time_control,
    setup.games.turn_limit,
    setup.scheme.games_per_match,
  );
  if (finished || !length || !planned_rounds) return undefined;
  const last = rounds.at(-1);
  const [minute, left] = [60_000, planned_rounds - rounds.length];
  const free = Math.max(
    now,
    last && !last.over ? (last.deadline ?? last.opened + length * minute) + (left ? BREAK_MINUTES * minute : 0) : 0,
    scheduled ?? 0,
  );
  return free + (left * length + Math.max(0, left - 1) * BREAK_MINUTES) * minute;
}
