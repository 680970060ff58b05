/** The pages without controls: a hall's projector, a stream's overlay, and a frame on another site. */

import { useEffect, useState } from 'preact/hooks';
import { Announcer } from '../features/game/Announcer';
import { Unloadable } from '../features/join/GameLoader';
import { useTimeline } from '../features/review/useTimeline';
import { Banner } from '../features/screen/Banner';
import { Hall } from '../features/screen/Hall';
import { Overlay } from '../features/screen/Overlay';
import { type Kind, useScreen } from '../features/screen/useScreen';
import { api } from '../lib/api/games';
import { Refused } from '../lib/api/request';
import { fragment } from '../lib/router';
import { useOwned, usePersistentLoad, useTitle } from '../lib/ui/hooks';
import type { GameId, GameView } from '../protocol';
import { fixture } from '../state/game/text';
import { Session } from '../state/session/session';
import './ScreenPage.css';

/** How long a result stays up once the next game of the match has begun. */
const LINGER = 10_000;

/** An audience invite makes a screen one of the audience. It takes the same seat each time, under its own name. */
async function seat(id: GameId, kind: Kind, invite: string): Promise<string> {
  if ((await api.invite(id, invite)).role !== 'audience') {
    throw new Refused('bad_invite', 'A screen takes the audience’s invite, or none.');
  }
  return (await api.join(id, { invite, name: kind === 'hall' ? 'Hall screen' : 'Overlay', key: kind.padEnd(32, '.') }))
    .token;
}

/** The game that the match has reached. An embedded game stays itself. */
async function load(id: GameId, kind: Kind, invite: string | null): Promise<{ view: GameView; token?: string }> {
  const token = invite && kind !== 'embed' ? await seat(id, kind, invite) : undefined;
  const view = await api.view(id, token);
  return view.progress.rematch && kind !== 'embed' ? load(view.progress.rematch, kind, invite) : { view, token };
}

interface Props {
  view: GameView;
  token?: string;
  kind: Kind;
  onNext(id: GameId): void;
}

function Showing({ view, token, kind, onNext }: Props) {
  const session = useOwned(() => new Session(view, { coverage: true, screen: { token } }));
  const moments = useTimeline(session);
  const { rematch } = session.view.value.progress;
  useEffect(() => {
    const timer = rematch && kind !== 'embed' ? setTimeout(() => onNext(rematch), LINGER) : undefined;
    return () => clearTimeout(timer);
  }, [rematch]);
  useTitle(`${fixture(view.setup)} – Branchess`);

  const Body = kind === 'overlay' ? Overlay : Hall;
  return (
    <main class={`screen ${kind}`}>
      <h1 class="unseen">{fixture(view.setup)}</h1>
      <Banner session={session} />
      <Body session={session} moments={moments ?? [{ state: session.state.value }]} embedded={kind === 'embed'} />
      <Announcer step={session.tail.value.steps.at(-1)} state={session.state.value} />
    </main>
  );
}

export function Screen({ id: first, kind }: { id: GameId; kind: Kind }) {
  const [id, setId] = useState(first);
  const invite = fragment.value.get('invite');
  const { value, error } = usePersistentLoad(() => load(id, kind, invite), `${id} ${invite}`);
  useScreen(kind);
  if (!value) return error ? <Unloadable error={error} /> : null;
  return <Showing key={`${value.view.id} ${value.token}`} {...value} kind={kind} onNext={setId} />;
}
