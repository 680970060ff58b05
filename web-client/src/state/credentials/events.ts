/** This browser's places in events. An event's token also holds a seat in each of its games. */

import { SIDES } from '../../lib/chess/sides';
import { browser } from '../../lib/storage';
import type { EventId, GameId, GameView, TeamId } from '../../protocol';
import { currentSeat, type HeldSeat, keep, keysOf, sitIn } from './games';

export interface EventKeys {
  name?: string;
  /** The organiser's token, or an arbiter's. */
  official?: string;
  /** With the invite that the seat was taken with. */
  member?: { token: string; team: TeamId; invite?: string };
}

export const ownEvents = (): Record<EventId, EventKeys> => browser.get('events') ?? {};

export const eventKeys = (id: EventId): EventKeys => ownEvents()[id] ?? {};

export function keepEvent(id: EventId, change: EventKeys): void {
  const { [id]: known, ...others } = ownEvents();
  const keys = { ...known, ...change };
  browser.set('events', keys.official || keys.member ? { [id]: keys, ...others } : others);
}

/** Has this tab sit in a game with an event's token. */
export function seatWith(game: GameId, token: string, place: HeldSeat['place']): void {
  const seat = { token, name: '', invite: '', place };
  keep(game, { seats: [...keysOf(game).seats.filter(other => other.token !== token), seat] });
  sitIn(game, seat);
}

/** Returns whether a seat was taken, which happens if this tab has none and its event gives it one. */
export function takeEventSeat({ id, setup: { event } }: GameView): boolean {
  if (!event || currentSeat(id)) return false;
  const { official, member } = eventKeys(event.id);
  const side = SIDES.find(side => event.teams[side] === member?.team);
  if (official) seatWith(id, official, 'arbiter');
  else if (member && side) seatWith(id, member.token, side);
  return currentSeat(id) !== undefined;
}
