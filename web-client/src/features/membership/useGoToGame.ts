/** Takes a team's members to their game when it opens. */

import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { navigate } from '../../lib/router';
import { tabStorage } from '../../lib/storage';
import { useTitlePrefix } from '../../lib/ui/hooks';
import { playSound } from '../../lib/ui/sound';
import { whenVisible } from '../../lib/ui/visibility';
import type { Appointment, GameId, GameView } from '../../protocol';
import { addSeat, eventCredentials } from '../../state/credentials/events';
import { currentSeat } from '../../state/credentials/games';
import { gameToPlay } from '../../state/event/place';
import type { Membership } from './membership';

/** Within a match the next clock waits for 30 s, so the result of the last game can be read first. */
const RESULT_DELAY = 8_000;

const visitKey = ({ id }: { id: GameId }) => `visited.${id}`;

/** This tab can then be taken there again. */
export const forgetVisit = (game: GameView): void => tabStorage.set(visitKey(game), undefined);

export function goToGame(game: Appointment, token: string): void {
  addSeat(game.id, token, game.side);
  tabStorage.set(visitKey(game), token);
  navigate(`/games/${game.id}`);
}

interface Options {
  /** The game that this page shows. */
  shown?: GameView;
  /** Also goes to a game that was open before this page was. */
  atOnce?: boolean;
}

/**
 * Returns the team's game, if it is not on this page. A tab is taken to each game only once, so that Back works, and a
 * hidden tab is called first. An official who also has a team seat is moved only while using that seat.
 */
export function useGoToGame(membership: Membership | undefined, { shown, atOnce }: Options): Appointment | undefined {
  const { home, seat } = membership ?? {};
  const game = home && gameToPlay(home);
  const isElsewhere = game !== undefined && game.id !== shown?.id;
  const first = useRef(home);
  first.current ??= home;
  useTitlePrefix(isElsewhere ? `● ${t`Play now`} – ` : '');

  useEffect(() => {
    if (!membership || !seat || !game) return;
    if (!isElsewhere) return tabStorage.set(visitKey(game), seat.token);
    if (tabStorage.get(visitKey(game)) === seat.token) return;
    const isNew = first.current && gameToPlay(first.current)?.id !== game.id;
    if (isNew) playSound('yourTurn');
    const plays =
      !eventCredentials(membership.event).official || (shown && currentSeat(shown.id)?.token === seat.token);
    if (!atOnce && !(isNew && plays)) return;

    const left = new AbortController();
    const go = () => whenVisible(() => goToGame(game, seat.token), left.signal);
    const timer = setTimeout(go, home?.round === shown?.setup.event?.round ? RESULT_DELAY : 0);
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [game?.id, seat?.token]);
  return isElsewhere ? game : undefined;
}
