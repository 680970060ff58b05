/** The seats and invites that this browser holds. There are no accounts, so this is all that says who you are. */

import { api } from '../../lib/api/games';
import { opposite } from '../../lib/chess/sides';
import { browser, preference, tab } from '../../lib/storage';
import type { BySide, GameId, Invites, Side } from '../../protocol';

export interface HeldSeat {
  token: string;
  name: string;
  /** The invite that it was taken with, so that opening the link again leads back to it. */
  invite: string;
  place: Side | 'audience' | 'arbiter';
}

export interface Keys {
  seats: HeldSeat[];
  /** For the game's creator. */
  invites?: Invites;
  /** One person plays both sides. */
  alone?: { tokens: BySide<string>; guided: boolean };
}

const LISTED = 50;
const HOSTING = 'host';

export const ownName = preference('name', '');

export const keysOf = (id: GameId): Keys => browser.get<Keys>(`game.${id}`) ?? { seats: [] };

/** The most recent first. */
export const ownGames = (): GameId[] => browser.get<GameId[]>('games') ?? [];

export function keep(id: GameId, change: Partial<Keys>): void {
  browser.set(`game.${id}`, { ...keysOf(id), ...change });
  browser.set('games', [id, ...ownGames().filter(other => other !== id)].slice(0, LISTED));
}

/** A browser may hold several seats in a game. Each tab stays with the one that it last used. */
export function currentSeat(id: GameId): HeldSeat | undefined {
  const { seats } = keysOf(id);
  const used = tab.get(`seat.${id}`);
  return used === HOSTING ? undefined : (seats.find(seat => seat.token === used) ?? seats.at(-1));
}

/** The tab that a game is hosted from takes no seat by itself, even if another tab does. */
export function host(id: GameId): void {
  tab.set(`seat.${id}`, HOSTING);
}

export function sitIn(id: GameId, seat: HeldSeat): void {
  tab.set(`seat.${id}`, seat.token);
}

export function forgetSeat(id: GameId, token: string): void {
  keep(id, { seats: keysOf(id).seats.filter(seat => seat.token !== token) });
}

/** The key is kept until the answer is here, so that trying again after a lost one leads to the same seat. */
export async function withKey<T>(joining: (key: string) => Promise<T>): Promise<T> {
  const key = tab.get<string>('joining') ?? randomKey();
  tab.set('joining', key);
  const joined = await joining(key);
  tab.set('joining', undefined);
  return joined;
}

export async function join(id: GameId, invite: string, name: string): Promise<HeldSeat> {
  const { token, side, role } = await withKey(key => api.join(id, { invite, name, key }));

  const seat: HeldSeat = { token, name, invite, place: side ?? (role === 'arbiter' ? role : 'audience') };
  keep(id, { seats: [...keysOf(id).seats, seat] });
  sitIn(id, seat);
  return seat;
}

/** A team's member, the arbiter, and the host who can become one. */
export function hasDebrief(id: GameId): boolean {
  const place = currentSeat(id)?.place;
  return Boolean(keysOf(id).invites?.arbiter) || (place !== undefined && place !== 'audience');
}

/** Every token and invite of a game works in its rematch, with colours swapped. */
export function carryOver(from: GameId, to: GameId): void {
  const { seats, invites } = keysOf(from);
  if (ownGames().includes(to) || !ownGames().includes(from)) return;
  const swap = (place: HeldSeat['place']) => (place === 'white' || place === 'black' ? opposite(place) : place);
  keep(to, {
    seats: seats.map(seat => ({ ...seat, place: swap(seat.place) })),
    invites: invites && { ...invites, white: invites.black, black: invites.white },
  });
}

/** `crypto.randomUUID` needs a secure context, and a hall's network is plain HTTP. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, '0')).join('');
}
