import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { api, messageOf, Refused } from '../api';
import { Composer } from '../draft/composer';
import { Session } from '../game/session';
import { keysOf, sitIn } from '../keyring';
import type { GameId, GameView } from '../protocol';
import { dropFragment, fragment } from '../router';
import { Studio } from '../study/studio';
import { useLoad } from '../ui/hooks';
import { Message, Page } from '../ui/Page';
import { JoinForm } from './JoinForm';
import { Play } from './Play';

const RETRY = 3_000;

/** Loads a game, deals with an invite in the address, and then plays or watches. */
export function GamePage({ id }: { id: GameId }) {
  const [attempt, setAttempt] = useState(0);
  const { value: view, error } = useLoad(() => api.view(id), attempt);
  const missing = error instanceof Refused && error.code === 'not_found';
  useEffect(() => {
    const timer = error && !missing ? setTimeout(() => setAttempt(attempt + 1), RETRY) : undefined;
    return () => clearTimeout(timer);
  }, [error]);

  const invite = fragment.value.get('invite');
  const held = keysOf(id).seats.find(seat => seat.invite === invite);
  useLayoutEffect(() => {
    if (!held) return;
    sitIn(id, held);
    dropFragment();
  }, [held?.token]);

  if (missing) return <Message title="No such game">{messageOf(error)}</Message>;
  if (!view && error)
    return <Message title="The game cannot be loaded">{messageOf(error)} This page keeps trying.</Message>;
  if (!view || held) return <Page class="narrow">{null}</Page>;
  return invite ? <JoinForm view={view} invite={invite} /> : <Connected view={view} />;
}

function Connected({ view }: { view: GameView }) {
  const [studio] = useState(() => new Studio(new Composer(new Session(view))));
  useEffect(
    () => () => {
      studio.close();
      studio.composer.close();
      studio.session.close();
    },
    [],
  );
  return <Play studio={studio} />;
}
