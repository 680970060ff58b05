import { t } from '@lingui/core/macro';
import { EngineProgress } from '../features/evaluation/EngineProgress';
import { Mistakes } from '../features/mistakes/Mistakes';
import { useReview } from '../features/mistakes/useReview';
import { messageOf } from '../lib/api/request';
import { useClosable, useTitle } from '../lib/ui/hooks';
import { Link, Page } from '../lib/ui/Page';
import type { GameView } from '../protocol';
import { hasEnded } from '../state/game/queries';
import { gameTitle } from '../state/game/text';
import { Session } from '../state/session/session';

export default function MistakesPage({ view }: { view: GameView }) {
  const session = useClosable(() => new Session(view, { coverage: false }));
  const { review, error } = useReview(session);
  useTitle(t`Review of ${gameTitle(view.setup)} – Branchess`);
  const tools = (
    <nav class="tools" aria-label={t`Game`}>
      <Link to={`/games/${view.id}/tree`} class="button back">
        {t`The whole game`}
      </Link>
    </nav>
  );
  if (review?.engine.state === 'done') {
    return (
      <Page class="mistakes" tools={tools}>
        <Mistakes session={session} review={review} />
      </Page>
    );
  }
  return (
    <Page class="narrow" tools={tools}>
      <section class="card stack">
        <h1>{t`Review of ${gameTitle(view.setup)}`}</h1>
        {!hasEnded(session.view.value) && (
          <p>{t`The review comes when the game has ended. This page waits for that.`}</p>
        )}
        <EngineProgress work={review?.engine} />
        {Boolean(error) && <p class="warning">{messageOf(error)}</p>}
      </section>
    </Page>
  );
}
