import { eventApi } from '../../lib/api/events';
import { gameApi } from '../../lib/api/games';
import type { GameId, GameSummary, GameView } from '../../protocol';
import { currentSeat, ownGames, type StoredSeat } from '../../state/credentials/games';

const MOST_GAMES = 50;

/** A token of an event or of a match works in its other games too. */
export const tokenFor = (other: GameId, own: StoredSeat): string => currentSeat(other)?.token ?? own.token;

/** The finished games whose debrief this browser can read: first those of the same teams. */
export async function otherGames({ id, setup, progress }: GameView, seat: StoredSeat): Promise<GameSummary[]> {
  const { event } = setup;
  const teams = Object.entries(event?.teams ?? {}).flatMap(([side, team]) =>
    ['arbiter', side].includes(seat.place) ? [team] : [],
  );
  const matches = event ? (await eventApi.view(event.id)).rounds.flatMap(round => round.matches) : [];
  const inEvent = matches.filter(match => match.teams.some(team => teams.includes(team))).flatMap(match => match.games);
  const seated = ownGames().filter(game => (currentSeat(game)?.place ?? 'audience') !== 'audience');
  const ids = new Set([...inEvent.map(game => game.id), ...setup.earlier, progress.rematch ?? id, ...seated]);
  ids.delete(id);
  return ids.size > 0 ? (await gameApi.games([...ids].slice(0, MOST_GAMES))).recent.filter(game => game.result) : [];
}
