/** The pages without controls: a hall's projector, a stream's overlay, and a frame on another site. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Announcer } from '../features/game/Announcer';
import { GameLoadError, NoSuchGame } from '../features/join/GameLoader';
import { useTimeline } from '../features/review/useTimeline';
import { Banner } from '../features/screen/Banner';
import { Hall } from '../features/screen/Hall';
import { Overlay } from '../features/screen/Overlay';
import { useNextGame } from '../features/screen/useNextGame';
import { type ScreenKind, useScreen } from '../features/screen/useScreen';
import { gameApi } from '../lib/api/games';
import { RequestError } from '../lib/api/request';
import { fragment } from '../lib/router';
import { useClosable, useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import type { GameId, GameView } from '../protocol';
import { gameTitle } from '../state/game/text';
import { Session } from '../state/session/session';
import './ScreenPage.css';

/** Joins with an audience invite and returns the token. The fixed key gives a screen the same seat each time. */
async function joinAsAudience(id: GameId, kind: ScreenKind, invite: string): Promise<string> {
  if ((await gameApi.invite(id, invite)).role !== 'audience') {
    throw new RequestError('bad_invite', t`A screen takes the audience’s invite, or none.`);
  }
  return (
    await gameApi.join(id, { invite, name: kind === 'hall' ? t`Hall screen` : t`Overlay`, key: kind.padEnd(32, '.') })
  ).token;
}

/** Loads the latest game of the match. An embedded game never moves on to the next. */
async function load(id: GameId, kind: ScreenKind, invite: string | null): Promise<{ view: GameView; token?: string }> {
  const token = invite && kind !== 'embed' ? await joinAsAudience(id, kind, invite) : undefined;
  const view = await gameApi.view(id, token);
  return view.progress.rematch && kind !== 'embed' ? load(view.progress.rematch, kind, invite) : { view, token };
}

interface Props {
  view: GameView;
  token?: string;
  kind: ScreenKind;
  onNext(id: GameId): void;
}

function ScreenView({ view, token, kind, onNext }: Props) {
  const session = useClosable(() => new Session(view, { coverage: true, screen: { token, hall: kind === 'hall' } }));
  const timeline = useTimeline(session).value;
  useNextGame(kind === 'embed' ? null : session.view.value.progress.rematch, onNext);
  useTitle(t`${gameTitle(view.setup)} – Branchess`);

  if (session.connection.value === 'gone') return <NoSuchGame />;
  const Body = kind === 'overlay' ? Overlay : Hall;
  return (
    <main class={`screen ${kind}`}>
      <h1 class="visually-hidden">{gameTitle(view.setup)}</h1>
      <Banner session={session} />
      <Body session={session} timeline={timeline ?? [{ state: session.state.value }]} embedded={kind === 'embed'} />
      <Announcer
        step={session.recentSteps.value.steps.at(-1)}
        state={session.state.value}
        setup={view.setup}
        result={session.view.value.progress.result}
      />
    </main>
  );
}

export default function ScreenPage({ id: first, kind }: { id: GameId; kind: ScreenKind }) {
  const [id, setId] = useState(first);
  const invite = fragment.value.get('invite');
  const { value, error } = useLoadWithRetry(() => load(id, kind, invite), `${id} ${invite}`);
  useScreen(kind);
  if (!value) return error ? <GameLoadError error={error} /> : null;
  return <ScreenView key={`${value.view.id} ${value.token}`} {...value} kind={kind} onNext={setId} />;
}
