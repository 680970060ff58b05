/** Taking a team's members to their game when it opens. */

import { useEffect, useRef } from 'preact/hooks';
import { events } from '../../lib/api/events';
import { navigate } from '../../lib/router';
import { useLoad } from '../../lib/ui/hooks';
import type { Appointment, EventId, GameView } from '../../protocol';
import { eventKeys, seatWith } from '../../state/credentials/events';
import { currentSeat } from '../../state/credentials/games';

/** A round's clocks run from the moment when it opens, so the page asks often. */
export const ASK_EVERY = 1_000;
/** Within a match the next clock waits for 30 s, so the result of the last game can be read first. */
const LINGER = 8_000;

export function goTo({ id, side }: Appointment, token: string): void {
  seatWith(id, token, side);
  navigate(`/games/${id}`);
}

/**
 * Someone who has gone to look at something else is left there until a new game opens. Nothing happens without a `token`.
 * `from` is the game that this page is of.
 */
function useLodge(event: EventId | undefined, token: string | undefined, from?: GameView): void {
  const ask = async () => (event && token ? events.lodge(event, token) : undefined);
  const lodge = useLoad(ask, token, token ? ASK_EVERY : undefined).value;
  const first = useRef(lodge);
  first.current ??= lodge;

  const game = lodge?.game;
  useEffect(() => {
    if (!game || !token || game.id === from?.id || game.id === first.current?.game?.id) return;
    const timer = setTimeout(() => goTo(game, token), lodge.round === from?.setup.event?.round ? LINGER : 0);
    return () => clearTimeout(timer);
  }, [game?.id]);
}

/** On any page of an event or of its games. An official who has tried a team's link is not called away. */
export function useSummons(event: EventId | undefined, from?: GameView): void {
  const { member, official } = event ? eventKeys(event) : {};
  const plays = !official || (from && currentSeat(from.id)?.token === member?.token);
  useLodge(event, plays ? member?.token : undefined, from);
}
