/** The event tokens that this browser holds. An event's token also holds a seat in each of its games. */

import { signal } from '@preact/signals';
import { SIDES } from '../../lib/chess/sides';
import { browserStorage } from '../../lib/storage';
import type { ClubId, EventId, GameId, GameView, TeamId } from '../../protocol';
import { currentSeat, forgetSeat, gameCredentials, ownGames, type StoredSeat, saveGame, selectSeat } from './games';

export interface MemberSeat {
  token: string;
  team: TeamId;
  /** The invite that the seat was taken with. */
  invite?: string;
  /** It was waiting to be let in when the server was last asked. */
  applicant?: boolean;
  /** In a club's event. */
  name?: string;
}

export interface EventCredentials {
  name?: string;
  /** The organiser's token, or an arbiter's. */
  official?: string;
  member?: MemberSeat;
  /** For a club's event: the club, and the seats of all its members who use this device. */
  club?: ClubId;
  sharers?: MemberSeat[];
  /** A seat whose token has stopped working, kept until the user has been told. */
  lostSeat?: MemberSeat;
  audience?: { token: string; invite: string };
}

/** Makes a component that has read the credentials render again when they change. */
const lastSaved = signal({});

export function ownEvents(): Record<EventId, EventCredentials> {
  void lastSaved.value;
  return browserStorage.get('events') ?? {};
}

export const eventCredentials = (id: EventId): EventCredentials => ownEvents()[id] ?? {};

export function saveEvent(id: EventId, change: EventCredentials): void {
  const { [id]: known, ...others } = ownEvents();
  const credentials = { ...known, ...change };
  const holdsAny = credentials.official || credentials.member || credentials.audience || credentials.lostSeat;
  browserStorage.set('events', holdsAny ? { [id]: credentials, ...others } : others);
  lastSaved.value = {};
}

export function saveMember(id: EventId, member: MemberSeat): void {
  saveEvent(id, { member, lostSeat: undefined });
}

/** Drops a token that no longer works, from the event and its games. Another tab may have stored a new one already. */
export function forgetEventToken(id: EventId, token: string): void {
  const holdsIt = (game: GameId) => gameCredentials(game).seats.some(seat => seat.token === token);
  for (const game of ownGames().filter(holdsIt)) forgetSeat(game, token);
  const { member, audience, sharers: all } = eventCredentials(id);
  const sharers = all?.filter(seat => seat.token !== token);
  saveEvent(id, {
    sharers,
    ...(member?.token === token && { member: sharers?.[0], lostSeat: sharers?.[0] ? undefined : member }),
    ...(audience?.token === token && { audience: undefined }),
  });
}

/** Stores an event's token as a seat in one of its games, and selects that seat for this tab. */
export function addSeat(game: GameId, token: string, place: StoredSeat['place'], invite = ''): void {
  const seat = { token, name: '', invite, place };
  saveGame(game, { seats: [...gameCredentials(game).seats.filter(other => other.token !== token), seat] });
  selectSeat(game, seat);
}

/** Returns whether a seat was taken, which happens if this tab has none and its event gives it one. */
export function takeEventSeat({ id, setup: { event } }: GameView): boolean {
  if (!event || currentSeat(id)) return false;
  const { official, member, audience } = eventCredentials(event.id);
  const side = SIDES.find(side => event.teams[side] === member?.team);
  if (official) addSeat(id, official, 'arbiter');
  else if (member && side) addSeat(id, member.token, side);
  else if (audience) addSeat(id, audience.token, 'audience', audience.invite);
  return currentSeat(id) !== undefined;
}
