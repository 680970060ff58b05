/** The commentator's page: the live boards, an analysis board, the overlay's controls, and the commentary. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { BoardGrid } from '../features/board/BoardGrid';
import { CommentatorAnalysis } from '../features/commentary/CommentatorAnalysis';
import { Discussion, remarksOf } from '../features/commentary/Discussion';
import { OverlayControls } from '../features/commentary/OverlayControls';
import { ExpectedScore } from '../features/evaluation/ExpectedScore';
import { Announcer } from '../features/game/Announcer';
import { ConnectionStatus } from '../features/game/ConnectionStatus';
import { gameDownloads } from '../features/game/downloads';
import { GameMenu } from '../features/game/GameMenu';
import { useAllCoverage } from '../features/game/useAllCoverage';
import { SeatRequired } from '../features/join/SeatRequired';
import { Scoreboard } from '../features/score/Scoreboard';
import { useNextGame } from '../features/screen/useNextGame';
import { screenLinks } from '../features/share/ShareDialog';
import { ShareLinks } from '../features/share/ShareLinks';
import { navigate } from '../lib/router';
import { Button } from '../lib/ui/Button';
import { Dialog } from '../lib/ui/Dialog';
import { useClosable, useTitle } from '../lib/ui/hooks';
import { Link, Page } from '../lib/ui/Page';
import type { GameView } from '../protocol';
import { CommentatorBoard } from '../state/analysis/commentatorBoard';
import { currentSeat } from '../state/credentials/games';
import { whoReadsCommentary } from '../state/game/coverageText';
import { gameTitle } from '../state/game/text';
import { liveMarks } from '../state/room/marks';
import { Session } from '../state/session/session';
import '../features/game/side-panel.css';
import './CommentatorPage.css';

function CommentatorView({ view: first }: { view: GameView }) {
  const session = useClosable(() => new Session(first, { coverage: true }));
  const [ownBoard] = useState(() => new CommentatorBoard(session));
  const [linksOpen, setLinksOpen] = useState(false);
  const view = session.view.value;
  const { id, state, setup, progress } = view;
  const evaluation = session.coverage.latest();
  useAllCoverage(session);
  // A comment that is being written is about this game, so the page waits for it.
  useNextGame(session.outbox.typed('commentary') ? null : progress.rematch, next => navigate(`/games/${next}/desk`));
  useTitle(t`Desk: ${gameTitle(setup)} – Branchess`);
  const tools = (
    <nav class="tools" aria-label={t`Game`}>
      <Link to={`/games/${id}`} class="button back">
        {t`The teams’ rooms`}
      </Link>
      {progress.rematch && (
        <Button class="primary" icon="next" onClick={() => navigate(`/games/${progress.rematch}/desk`)}>
          {t`Next game`}
        </Button>
      )}
      <ConnectionStatus session={session} />
      <Button onClick={() => setLinksOpen(true)}>{t`Screens`}</Button>
      <GameMenu items={gameDownloads(session)} />
    </nav>
  );
  return (
    <Page class="commentator-page" tools={tools}>
      <h1 class="visually-hidden">{t`Commentator’s desk`}</h1>
      <OverlayControls session={session} ownBoard={ownBoard} />
      <CommentatorAnalysis session={session} ownBoard={ownBoard} />
      <BoardGrid state={state} setup={setup} evaluation={evaluation} marksOf={branch => liveMarks(session, branch)} />
      <div class="stack commentary-column">
        <Scoreboard session={session} orientation="white" />
        <aside class="card stack side-panel">
          <ExpectedScore evaluation={evaluation} ply={state.ply} />
          <Discussion
            session={session}
            remarks={remarksOf(session, true)}
            empty={[t`Both teams’ talk appears here, with your commentary.`, whoReadsCommentary(view.coverage)].join(
              ' ',
            )}
            about={ownBoard.scene.value.spot}
          />
        </aside>
      </div>
      <Announcer
        step={session.recentSteps.value.steps.at(-1)}
        state={state}
        setup={setup}
        result={session.view.value.progress.result}
      />
      {linksOpen && (
        <Dialog title={t`Screens`} class="share" onClose={() => setLinksOpen(false)}>
          <ShareLinks links={screenLinks(view, session.seats.value?.invites ?? {})} />
        </Dialog>
      )}
    </Page>
  );
}

export default function CommentatorPage({ view }: { view: GameView }) {
  const place = currentSeat(view.id)?.place;
  if (place === 'audience' || place === 'arbiter') return <CommentatorView view={view} />;
  return (
    <SeatRequired
      id={view.id}
      title={t`The commentator’s desk`}
      text={t`It needs the audience’s invite, which the game’s host has.`}
      hostRole="audience"
    />
  );
}
