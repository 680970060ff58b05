/** The commentator's desk: the live boards, an analysis board, the overlay's controls, and the commentary. */

import { useState } from 'preact/hooks';
import { BoardWall } from '../features/board/BoardGrid';
import { Analysis } from '../features/commentary/CommentatorAnalysis';
import { remarksOf, Talk } from '../features/commentary/Discussion';
import { Steering } from '../features/commentary/OverlayControls';
import { Expected } from '../features/evaluation/ExpectedScore';
import { Announcer } from '../features/game/Announcer';
import { LinkState } from '../features/game/ConnectionStatus';
import { downloads } from '../features/game/downloads';
import { GameMenu } from '../features/game/GameMenu';
import { goToRematch } from '../features/game/rematch';
import { Admission } from '../features/join/SeatRequired';
import { Scoreboard } from '../features/score/Scoreboard';
import { screens } from '../features/share/ShareDialog';
import { Links } from '../features/share/ShareLinks';
import { Button } from '../lib/ui/Button';
import { Dialog } from '../lib/ui/Dialog';
import { useOwned, useTitle } from '../lib/ui/hooks';
import { Link, Page } from '../lib/ui/Page';
import type { GameView } from '../protocol';
import { Sketch } from '../state/analysis/commentatorBoard';
import { currentSeat } from '../state/credentials/games';
import { fixture } from '../state/game/text';
import { liveMarks } from '../state/room/marks';
import { Session } from '../state/session/session';
import '../features/game/side-panel.css';
import './CommentatorPage.css';

function Seated({ view: first }: { view: GameView }) {
  const session = useOwned(() => new Session(first, { coverage: true }));
  const sketch = useOwned(() => new Sketch(session));
  const [linksOpen, setLinksOpen] = useState(false);
  const view = session.view.value;
  const { id, state, setup, progress } = view;
  const evaluation = session.coverage.latest();
  useTitle(`Desk: ${fixture(setup)} – Branchess`);
  const tools = (
    <nav class="tools" aria-label="Game">
      <Link to={`/games/${id}`} class="button back">
        The teams’ rooms
      </Link>
      {progress.rematch && (
        <Button class="primary" icon="next" onClick={() => goToRematch(id, progress.rematch ?? id, '/desk')}>
          Next game
        </Button>
      )}
      <LinkState session={session} />
      <Button onClick={() => setLinksOpen(true)}>Screens</Button>
      <GameMenu items={downloads(session)} />
    </nav>
  );
  return (
    <Page class="desk" tools={tools}>
      <h1 class="unseen">Commentator’s desk</h1>
      <Steering session={session} sketch={sketch} />
      <Analysis session={session} sketch={sketch} />
      <BoardWall
        state={state}
        boards={setup.settings.boards}
        evaluation={evaluation}
        marksOf={branch => liveMarks(session, branch)}
      />
      <div class="stack booth">
        <Scoreboard session={session} orientation="white" />
        <aside class="card stack side-panel">
          <Expected session={session} evaluation={evaluation} ply={state.ply} />
          <Talk
            session={session}
            remarks={remarksOf(session, true)}
            empty="Both teams’ talk appears here, with your commentary. The teams read yours only after the game."
            about={sketch.scene.value.spot}
          />
        </aside>
      </div>
      <Announcer step={session.tail.value.steps.at(-1)} state={state} />
      {linksOpen && (
        <Dialog title="Screens" class="share" onClose={() => setLinksOpen(false)}>
          <Links ways={screens(view, session.seats.value?.invites ?? {})} />
        </Dialog>
      )}
    </Page>
  );
}

export function Desk({ view }: { view: GameView }) {
  const place = currentSeat(view.id)?.place;
  if (place === 'audience' || place === 'arbiter') return <Seated view={view} />;
  return (
    <Admission
      id={view.id}
      title="The commentator’s desk"
      text="It needs the audience’s invite, which the game’s host has."
      door="audience"
    />
  );
}
