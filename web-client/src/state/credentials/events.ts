/** The event tokens that this browser holds. An event's token also holds a seat in each of its games. */

import { SIDES } from '../../lib/chess/sides';
import { browserStorage } from '../../lib/storage';
import type { EventId, GameId, GameView, TeamId } from '../../protocol';
import { currentSeat, gameCredentials, type StoredSeat, saveGame, selectSeat } from './games';

export interface EventCredentials {
  name?: string;
  /** The organiser's token, or an arbiter's. */
  official?: string;
  /** With the invite that the seat was taken with. */
  member?: { token: string; team: TeamId; invite?: string };
}

export const ownEvents = (): Record<EventId, EventCredentials> => browserStorage.get('events') ?? {};

export const eventCredentials = (id: EventId): EventCredentials => ownEvents()[id] ?? {};

export function saveEvent(id: EventId, change: EventCredentials): void {
  const { [id]: known, ...others } = ownEvents();
  const credentials = { ...known, ...change };
  browserStorage.set('events', credentials.official || credentials.member ? { [id]: credentials, ...others } : others);
}

/** Stores an event's token as a seat in one of its games, and selects that seat for this tab. */
export function addSeat(game: GameId, token: string, place: StoredSeat['place']): void {
  const seat = { token, name: '', invite: '', place };
  saveGame(game, { seats: [...gameCredentials(game).seats.filter(other => other.token !== token), seat] });
  selectSeat(game, seat);
}

/** Returns whether a seat was taken, which happens if this tab has none and its event gives it one. */
export function takeEventSeat({ id, setup: { event } }: GameView): boolean {
  if (!event || currentSeat(id)) return false;
  const { official, member } = eventCredentials(event.id);
  const side = SIDES.find(side => event.teams[side] === member?.team);
  if (official) addSeat(id, official, 'arbiter');
  else if (member && side) addSeat(id, member.token, side);
  return currentSeat(id) !== undefined;
}
