/** Takes a team's members to their game when it opens. */

import { useEffect, useRef } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { navigate } from '../../lib/router';
import { useLoad } from '../../lib/ui/hooks';
import type { Appointment, EventId, GameView } from '../../protocol';
import { addSeat, eventCredentials } from '../../state/credentials/events';
import { currentSeat } from '../../state/credentials/games';

/** A round's clocks start when it opens, so the page polls often. */
export const POLL_INTERVAL = 1_000;
/** Within a match the next clock waits for 30 s, so the result of the last game can be read first. */
const RESULT_DELAY = 8_000;

export function joinGame({ id, side }: Appointment, token: string): void {
  addSeat(id, token, side);
  navigate(`/games/${id}`);
}

/**
 * Goes to the team's game, but only to one that opens after this page has loaded. Does nothing without a `token`.
 * `from` is the game that this page shows.
 */
function useGoToNewGame(event: EventId | undefined, token: string | undefined, from?: GameView): void {
  const load = async () => (event && token ? eventApi.teamHome(event, token) : undefined);
  const home = useLoad(load, token, token ? POLL_INTERVAL : undefined).value;
  const first = useRef(home);
  first.current ??= home;

  const game = home?.game;
  useEffect(() => {
    if (!game || !token || game.id === from?.id || game.id === first.current?.game?.id) return;
    const timer = setTimeout(() => joinGame(game, token), home.round === from?.setup.event?.round ? RESULT_DELAY : 0);
    return () => clearTimeout(timer);
  }, [game?.id]);
}

/**
 * For every page of an event or of its games. An official who also has a team seat is moved only while using that seat.
 */
export function useAutoJoin(event: EventId | undefined, from?: GameView): void {
  const { member, official } = event ? eventCredentials(event) : {};
  const plays = !official || (from && currentSeat(from.id)?.token === member?.token);
  useGoToNewGame(event, plays ? member?.token : undefined, from);
}
