/** Several members of a club on one device. One seat is in use at a time, and all count as present. */

import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { gameSocketUrl } from '../../lib/api/games';
import { Socket } from '../../lib/api/socket';
import { navigate } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import type { GameView } from '../../protocol';
import { eventCredentials, type MemberSeat, saveMember } from '../../state/credentials/events';
import { currentSeat } from '../../state/credentials/games';
import { gameToPlay } from '../../state/event/place';
import type { Membership } from './membership';
import { forgetVisit } from './useGoToGame';

export function Sharers({ membership: { event, seat, home } }: { membership: Membership }) {
  const { sharers = [] } = eventCredentials(event);
  const captain = home?.members.find(member => member.captain)?.name;
  // The team's page goes on to the game of whoever has the device now.
  const handTo = (other: MemberSeat) => {
    saveMember(event, other);
    navigate(`/events/${event}/team`, { replace: true });
  };
  return (
    <fieldset class="identity sharers">
      <legend>{t`Whose go is it on this device?`}</legend>
      {sharers.map(other => {
        const [name, isInUse] = [other.name ?? '', other.token === seat.token];
        return (
          <Button key={other.token} pressed={isInUse} onClick={() => isInUse || handTo(other)}>
            {name === captain ? t`${name} (captain)` : name}
          </Button>
        );
      })}
    </fieldset>
  );
}

/** Keeps a socket open for each of the others who play in the game, so that a vote waits for them. */
export function useSharersPresent(game: GameView | undefined, membership: Membership | undefined): void {
  const teams = Object.values(game?.setup.event?.teams ?? {});
  const { sharers = [] } = membership ? eventCredentials(membership.event) : {};
  const tokens = sharers.filter(({ token, team }) => token !== membership?.seat.token && teams.includes(team));
  useEffect(() => {
    if (!game) return;
    const connect = ({ token }: MemberSeat) => {
      const socket: Socket = new Socket({
        url: () => gameSocketUrl(game.id, false, false),
        firstCommand: () => ({ type: 'auth', token }),
        expectsNews: () => false,
        onMessage() {},
        onNotOpened() {},
        onRejected: error => error.code === 'unauthorized' && socket.close(),
      });
      return socket;
    };
    const sockets = tokens.map(connect);
    return () => {
      for (const socket of sockets) socket.close();
    };
  }, [game?.id, tokens.map(({ token }) => token).join()]);
}

/** When the seat in use is taken away, the next member on the device goes on with theirs. */
export function useNextSharer(game: GameView | undefined, membership: Membership | undefined): void {
  const { club, official } = membership ? eventCredentials(membership.event) : {};
  const isTheirGame = game && membership?.home && gameToPlay(membership.home)?.id === game.id;
  const hasNoSeat = Boolean(club && !official && isTheirGame && !currentSeat(game.id));
  useEffect(() => {
    if (!hasNoSeat || !game) return;
    forgetVisit(game);
    navigate(`/events/${membership?.event}/team`, { replace: true });
  }, [hasNoSeat]);
}
