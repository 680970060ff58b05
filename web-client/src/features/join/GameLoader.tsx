import { t } from '@lingui/core/macro';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { hasErrorCode, isTransient, messageOf } from '../../lib/api/request';
import { dropFragment, fragment } from '../../lib/router';
import { useLoadWithRetry } from '../../lib/ui/hooks';
import { MessagePage, Page } from '../../lib/ui/Page';
import type { GameId, GameView } from '../../protocol';
import { takeEventSeat } from '../../state/credentials/events';
import { currentSeat, gameCredentials, inheritSeats, selectSeat } from '../../state/credentials/games';
import { deletedGame } from '../../state/session/session';
import { MemberBar } from '../membership/MemberBar';
import { MembershipContext, useMembership } from '../membership/membership';
import { JoinForm } from './JoinForm';

/** A page under `/games/<id>`. */
export type GamePageComponent = ComponentType<{ view: GameView }>;

/** Falls back to the public view if the seat's token is no longer valid. The session then tells the user. */
const load = (id: GameId): Promise<GameView> =>
  gameApi
    .view(id, currentSeat(id)?.token)
    .catch(error => (hasErrorCode(error, 'unauthorized') ? gameApi.view(id) : Promise.reject(error)));

/** Whoever holds a token of the game's event, or of a game that this is a rematch of, gets a seat without joining. */
async function loadWithSeat(id: GameId): Promise<GameView> {
  const view = await load(id);
  return takeEventSeat(view) || inheritSeats(view) ? load(id) : view;
}

export const NoSuchGame = () => (
  <MessagePage title={t`No such game`}>
    {t`This game is gone: it or its event has been deleted, or the link is wrong.`}
  </MessagePage>
);

export function GameLoadError({ error }: { error: unknown }) {
  if (hasErrorCode(error, 'not_found')) return <NoSuchGame />;
  return (
    <MessagePage title={t`The game cannot be loaded`}>
      {messageOf(error)} {isTransient(error) && t`This page keeps trying.`}
    </MessagePage>
  );
}

/** Loads a game, deals with an invite in the address, and then shows one of its pages. */
export function GameLoader({ id, Component }: { id: GameId; Component: GamePageComponent }) {
  const { value: view, error } = useLoadWithRetry(() => loadWithSeat(id), null);
  const event = view?.setup.event?.id;
  const membership = useMembership(event);
  // A game that was deleted may have come back from an archive.
  useLayoutEffect(() => {
    deletedGame.value = undefined;
  }, []);

  const invite = fragment.value.get('invite');
  const storedSeat = gameCredentials(id).seats.find(seat => seat.invite === invite);
  useLayoutEffect(() => {
    if (!storedSeat) return;
    selectSeat(id, storedSeat);
    dropFragment();
  }, [storedSeat?.token]);

  if (deletedGame.value === id) return <NoSuchGame />;
  if (!view && error) return <GameLoadError error={error} />;
  if (!view || storedSeat) return <Page class="narrow">{null}</Page>;
  if (invite) return <JoinForm view={view} invite={invite} />;
  return (
    <MembershipContext.Provider value={membership}>
      <Component view={view} />
      {event && <MemberBar event={event} membership={membership} shown={view} />}
    </MembershipContext.Provider>
  );
}
