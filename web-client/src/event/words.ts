import { count, decimal } from '../game/words';
import type { EventFormat, EventSetup, EventView, MatchView, TeamId, TieBreak, TimeControl } from '../protocol';

export const FORMATS: Record<EventFormat, string> = {
  swiss: 'Swiss',
  round_robin: 'Round robin',
  knockout: 'Knockout',
  match: 'Match',
};

export const TIE_BREAKS: Record<TieBreak, string> = {
  game_points: 'Game points',
  direct_encounter: 'Direct encounter',
  sonneborn_berger: 'Sonneborn-Berger',
  buchholz: 'Buchholz',
};

export const nameIn = (event: EventView, team: TeamId): string => event.teams[team]?.name ?? '';

export const matchScore = ({ score, forfeited, games }: MatchView): string => {
  if (forfeited.includes(true)) return forfeited.map(lost => (lost ? '−' : '+')).join(' : ');
  return games.some(game => game.score) ? score.game_points.map(decimal).join(' : ') : 'v';
};

export function standing({ rounds, planned_rounds, finished, paused }: EventView): string {
  if (finished) return 'Finished';
  if (rounds.length === 0) return 'Not started';
  return `Round ${rounds.length} of ${planned_rounds}${rounds.at(-1)?.over ? ' is over' : paused ? ', paused' : ''}`;
}

/** What a match, a bye and a tie are worth. */
export function scoring({ scheme, games }: EventSetup): string {
  const bye = ['nothing', 'as much as a drawn match', 'as much as a match won'][
    scheme.format === 'round_robin' ? 0 : scheme.bye_points
  ];
  const tie =
    scheme.knockout_tie === 'last_game'
      ? 'the winner of its last decisive game, else the higher seed'
      : 'the higher seed';
  const extra = {
    match: '',
    knockout: ` A tied match goes to ${tie}.`,
    swiss: ` A bye is worth ${bye}.`,
    round_robin: ` A bye is worth ${bye}.`,
  };
  return `A game shares out ${count(games.settings.chips, 'game point')} in the ratio of its score. A match of ${count(scheme.games_per_match, 'game')} goes by their sum, and gives 2, 1 or 0 match points.${extra[scheme.format]}`;
}

/** A time of day; with its date unless that is today. */
export function when(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
}

/** As a date-and-time field has it. */
export const local = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function span(minutes: number): string {
  if (minutes >= 2 * 24 * 60) return count(Math.round(minutes / (24 * 60)), 'day');
  const whole = Math.round(minutes);
  return whole < 90 ? `${whole} min` : `${Math.floor(whole / 60)} h ${whole % 60} min`;
}

/** A long game: forty turns of three moves for each team. */
const MOVES = 120;
export const BREAK_MINUTES = 5;

/** The longest that a round should take, in minutes; `undefined` if nothing limits it. */
export function roundLength(
  deadline: number | null | undefined,
  clock: TimeControl | null | undefined,
  games: number,
): number | undefined {
  return deadline ?? (clock ? (games * 2 * (clock.base_s + MOVES * clock.increment_s)) / 60 : undefined);
}

export function expectedFinish(
  { setup, rounds, planned_rounds, scheduled, finished }: EventView,
  now: number,
): number | undefined {
  const length = roundLength(setup.round_minutes, setup.games.time_control, setup.scheme.games_per_match);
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
