/** The game seats and invites that this browser holds. There are no accounts, so these alone identify a user. */

import { gameApi } from '../../lib/api/games';
import { opposite } from '../../lib/chess/sides';
import { randomKey } from '../../lib/randomKey';
import { browserStorage, preference, tabStorage } from '../../lib/storage';
import type { BySide, GameId, GameView, Invites, Side } from '../../protocol';

export interface StoredSeat {
  token: string;
  name: string;
  /** The invite that the seat was taken with, so that opening the link again returns to the seat. */
  invite: string;
  place: Side | 'audience' | 'arbiter';
}

export interface GameCredentials {
  seats: StoredSeat[];
  /** For the game's creator. */
  invites?: Invites;
  /** It was made from a file to be looked at, and nobody can play on. */
  replayOnly?: boolean;
  /** Set for a solo game, in which one person plays both sides. */
  alone?: { tokens: BySide<string>; guided: boolean; arbiterInvite?: string };
}

const MAX_GAMES = 50;
const HOSTING = 'host';

export const ownName = preference('name', '');

export const gameCredentials = (id: GameId): GameCredentials =>
  browserStorage.get<GameCredentials>(`game.${id}`) ?? { seats: [] };

/** The most recent first. */
export const ownGames = (): GameId[] => browserStorage.get<GameId[]>('games') ?? [];

export function saveGame(id: GameId, change: Partial<GameCredentials>): void {
  browserStorage.set(`game.${id}`, { ...gameCredentials(id), ...change });
  browserStorage.set('games', [id, ...ownGames().filter(other => other !== id)].slice(0, MAX_GAMES));
}

export function forgetGame(id: GameId): void {
  browserStorage.set(`game.${id}`, undefined);
  browserStorage.set(
    'games',
    ownGames().filter(other => other !== id),
  );
}

/** A browser may hold several seats in a game. Each tab stays with the one that it last used. */
export function currentSeat(id: GameId): StoredSeat | undefined {
  const { seats } = gameCredentials(id);
  const used = tabStorage.get(`seat.${id}`);
  return used === HOSTING ? undefined : (seats.find(seat => seat.token === used) ?? seats.at(-1));
}

/** The tab that a game is hosted from takes no seat by itself, even if another tab does. */
export function markAsHost(id: GameId): void {
  tabStorage.set(`seat.${id}`, HOSTING);
}

export function selectSeat(id: GameId, seat: StoredSeat): void {
  tabStorage.set(`seat.${id}`, seat.token);
}

export function forgetSeat(id: GameId, token: string): void {
  saveGame(id, { seats: gameCredentials(id).seats.filter(seat => seat.token !== token) });
}

/**
 * Runs a join request with an idempotency key. The key is kept until the answer arrives, so a retry gets the same seat.
 */
export async function withJoinKey<T>(joining: (key: string) => Promise<T>): Promise<T> {
  const key = tabStorage.get<string>('joining') ?? randomKey();
  tabStorage.set('joining', key);
  const joined = await joining(key);
  tabStorage.set('joining', undefined);
  return joined;
}

export async function join(id: GameId, invite: string, name: string): Promise<StoredSeat> {
  const { token, side, role } = await withJoinKey(key => gameApi.join(id, { invite, name, key }));

  const seat: StoredSeat = { token, name, invite, place: side ?? (role === 'arbiter' ? role : 'audience') };
  saveGame(id, { seats: [...gameCredentials(id).seats, seat] });
  selectSeat(id, seat);
  return seat;
}

/** True for a team's member, the arbiter, and a host who holds the arbiter's invite. */
export function hasDebrief(id: GameId): boolean {
  const place = currentSeat(id)?.place;
  return Boolean(gameCredentials(id).invites?.arbiter) || (place !== undefined && place !== 'audience');
}

/**
 * Every token and invite of a game works in its rematches, each of which swaps the colours.
 * Returns whether this tab's seat may have changed.
 */
export function inheritSeats({ id, setup: { earlier, event } }: GameView): boolean {
  const from = earlier.filter(game => ownGames().includes(game)).at(-1);
  if (event || !from) return false;
  const isNew = !ownGames().includes(id);
  if (isNew) {
    const { seats, invites } = gameCredentials(from);
    const swap = (place: StoredSeat['place']) => (place === 'white' || place === 'black' ? opposite(place) : place);
    const swapped = {
      seats: seats.map(seat => ({ ...seat, place: swap(seat.place) })),
      invites: invites && { ...invites, white: invites.black, black: invites.white },
    };
    saveGame(id, (earlier.length - earlier.indexOf(from)) % 2 ? swapped : { seats, invites });
  }
  const used = tabStorage.get(`seat.${from}`);
  if (!used || tabStorage.get(`seat.${id}`)) return isNew;
  tabStorage.set(`seat.${id}`, used);
  return true;
}
