import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { api } from '../../lib/api/games';
import { isPassing, isRefusal, messageOf } from '../../lib/api/request';
import { dropFragment, fragment } from '../../lib/router';
import { usePersistentLoad } from '../../lib/ui/hooks';
import { Message, Page } from '../../lib/ui/Page';
import type { GameId, GameView } from '../../protocol';
import { takeEventSeat } from '../../state/credentials/events';
import { currentSeat, keysOf, sitIn } from '../../state/credentials/games';
import { useSummons } from './autoJoin';
import { JoinForm } from './JoinForm';

/** One of a game's pages. */
export type GamePart = ComponentType<{ view: GameView }>;

/** A seat that has been lost leaves the public view. The socket then says what has happened. */
const load = (id: GameId): Promise<GameView> =>
  api
    .view(id, currentSeat(id)?.token)
    .catch(error => (isRefusal(error, 'unauthorized') ? api.view(id) : Promise.reject(error)));

/** Whoever is in the game's event has a seat without joining. */
async function loadSeated(id: GameId): Promise<GameView> {
  const view = await load(id);
  return takeEventSeat(view) ? load(id) : view;
}

export function Unloadable({ error }: { error: unknown }) {
  if (isRefusal(error, 'not_found')) return <Message title="No such game">{messageOf(error)}</Message>;
  return (
    <Message title="The game cannot be loaded">
      {messageOf(error)} {isPassing(error) && 'This page keeps trying.'}
    </Message>
  );
}

/** Loads a game, deals with an invite in the address, and then shows one of its pages. */
export function GamePage({ id, Part }: { id: GameId; Part: GamePart }) {
  const { value: view, error } = usePersistentLoad(() => loadSeated(id), null);
  useSummons(view?.setup.event?.id, view);

  const invite = fragment.value.get('invite');
  const held = keysOf(id).seats.find(seat => seat.invite === invite);
  useLayoutEffect(() => {
    if (!held) return;
    sitIn(id, held);
    dropFragment();
  }, [held?.token]);

  if (!view && error) return <Unloadable error={error} />;
  if (!view || held) return <Page class="narrow">{null}</Page>;
  return invite ? <JoinForm view={view} invite={invite} /> : <Part view={view} />;
}
