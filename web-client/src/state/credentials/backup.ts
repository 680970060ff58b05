/**
 * Safari empties a site's storage after seven days without a visit, but leaves the cookies that its server has set. So
 * the server is given a copy of the credentials to put in one. The storage is the truth for as long as it lasts.
 */

import { call, isTransient } from '../../lib/api/request';
import { browserStorage } from '../../lib/storage';
import type { ClubId, EventId, GameId } from '../../protocol';
import { type ClubCredentials, clubCredentials, ownClubs, saveClub } from './clubs';
import { type EventCredentials, eventCredentials, ownEvents, saveEvent } from './events';
import { type GameCredentials, gameCredentials, ownGames, saveGame } from './games';

const ROUTE = '/api/v1/seat-backup';
/** The route takes 3,800 characters, and base64 makes four of three bytes. */
const MOST_BYTES = 2_850;
const RETRY = 5_000;
/** Set once this storage has taken in the copy, and so lost together with it. */
const RESTORED = 'backup-restored';

type Entry =
  ['club', ClubId, ClubCredentials] | ['event', EventId, EventCredentials] | ['game', GameId, GameCredentials];

/** In order of worth: clubs, an official's places, the other places in events, and then games. The latest come first. */
function entries(): Entry[] {
  const clubs = Object.entries(ownClubs()).map(([id, held]): Entry => ['club', id, held]);
  const events = Object.entries(ownEvents()).sort(([, a], [, b]) => Number(!a.official) - Number(!b.official));
  const eventTokens = events.flatMap(([, held]) => [held.official, held.member?.token, held.audience?.token]);
  const games = ownGames().flatMap((id): Entry[] => {
    const game = gameCredentials(id);
    // An event gives its seats again.
    const seats = game.seats.filter(({ token }) => !eventTokens.includes(token));
    return seats.length || game.invites || game.alone ? [['game', id, { ...game, seats }]] : [];
  });
  // A club gives its events' places again.
  const own = events.filter(([, held]) => !held.club).map(([id, held]): Entry => ['event', id, held]);
  return [...clubs, ...own, ...games];
}

/** As many entries as fit, in base64. */
function encode(all: Entry[]): string {
  const bytes = (some: Entry[]) => new TextEncoder().encode(JSON.stringify(some));
  const kept: Entry[] = [];
  for (const entry of all) if (bytes([...kept, entry]).length <= MOST_BYTES) kept.push(entry);
  return kept.length ? btoa(String.fromCharCode(...bytes(kept))) : '';
}

/** An empty or damaged copy holds nothing. */
function decode(text: string): Entry[] {
  try {
    const all: Entry[] = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(text), c => c.charCodeAt(0))));
    return all.filter(
      ([kind, , held]) =>
        kind === 'club' || kind === 'event' || (kind === 'game' && held.seats.every(seat => seat.token)),
    );
  } catch {
    return [];
  }
}

/** Adds the copy to what the storage holds, unless that has been done. */
async function restore(): Promise<void> {
  if (browserStorage.get(RESTORED)) return;
  const { text } = await call<{ text: string }>(ROUTE);
  // Another tab may have been faster, and have forgotten a seat since.
  if (browserStorage.get(RESTORED)) return;
  for (const [kind, id, held] of decode(text).reverse()) {
    if (kind === 'club') saveClub(id, { ...held, ...clubCredentials(id) });
    else if (kind === 'event') saveEvent(id, { ...held, ...eventCredentials(id) });
    else if (!ownGames().includes(id)) saveGame(id, held);
  }
  browserStorage.set(RESTORED, true);
}

/** Keeps the copy equal to the storage from now on. Resolves after the first attempt to restore what has been lost. */
export function keepBackup(): Promise<void> {
  let sent: string | undefined;
  const send = async () => {
    await restore();
    // A browser that has only ever watched has nothing to keep or to forget.
    if (!['clubs', 'events', 'games'].some(key => browserStorage.get(key))) return;
    const text = encode(entries());
    if (text === sent) return;
    await call(ROUTE, { text }, undefined, 'PUT');
    sent = text;
  };

  let retry: ReturnType<typeof setTimeout> | undefined;
  const failed = (error: unknown) => {
    clearTimeout(retry);
    if (isTransient(error)) retry = setTimeout(update, RETRY);
  };
  const restored = restore().catch(failed);
  // One request at a time, so that an older copy cannot arrive after a newer one.
  let queue = restored;
  const update = () => {
    queue = queue.then(send).catch(failed);
  };
  browserStorage.onSet(key => /^(clubs|events|games)$|^game\./.test(key) && update());
  update();
  return restored;
}
