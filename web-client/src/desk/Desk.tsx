/** The commentator's desk: the live boards, an analysis board, the overlay's controls, and the commentary. */

import '../style/review.css';
import '../style/desk.css';
import { useState } from 'preact/hooks';
import { assessment } from '../coverage/EvaluationBar';
import { Expected } from '../coverage/Expected';
import { remarksOf, Talk } from '../coverage/Talk';
import { Announcer } from '../game/Announcer';
import { verdictOn } from '../game/coverage';
import { liveBranches } from '../game/events';
import { Session } from '../game/session';
import { figurine, fixture } from '../game/words';
import { currentSeat } from '../keyring';
import { Admission } from '../play/Admission';
import { goToRematch } from '../play/Result';
import { Scoreboard } from '../play/Scoreboard';
import { screens } from '../play/ShareDialog';
import { downloads, LinkState } from '../play/Tools';
import type { GameView, Scene } from '../protocol';
import { BoardWall } from '../review/BoardWall';
import { commentatorMarks, liveMarks } from '../room/marks';
import { LineBoard } from '../study/LineBoard';
import { Variations } from '../study/Variations';
import { Button } from '../ui/Button';
import { pencil } from '../ui/Chessboard';
import { Dialog } from '../ui/Dialog';
import { GameMenu } from '../ui/GameMenu';
import { useKeys, useOwned, useTitle } from '../ui/hooks';
import { Links } from '../ui/Links';
import { Link, Page } from '../ui/Page';
import { Sketch } from './sketch';

interface Props {
  session: Session;
  sketch: Sketch;
}

function Steering({ session, sketch }: Props) {
  const { scene } = session.coverage;
  const scenes: [string, Scene][] = [
    ['All boards', { show: 'boards' }],
    ...liveBranches(session.state.value).map(({ board }): [string, Scene] => [
      `Board ${board}`,
      { show: 'board', board },
    ]),
    ['Tree', { show: 'tree' }],
    ['My analysis (not public)', sketch.scene.value],
  ];
  const isOn = (other: Scene) =>
    other.show === scene.value.show &&
    (other.show !== 'board' || JSON.stringify(other) === JSON.stringify(scene.value));
  return (
    <fieldset class="card row wraps steering" aria-label="The overlay shows">
      <b>Overlay</b>
      {scenes.map(([name, choice]) => (
        <Button key={name} pressed={isOn(choice)} onClick={() => session.act({ type: 'steer', scene: choice })}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

function Analysis({ session, sketch }: Props) {
  const { root, nodes, line } = sketch.sheet.value;
  const state = session.state.value;
  useKeys(({ key, target }) => {
    if (target instanceof Element && target.closest('input, dialog')) return;
    if (key === 'ArrowLeft') sketch.back();
    if (key === 'ArrowRight') sketch.forward();
  });
  const source = state.branches[root.branch - 1];
  const verdict = verdictOn(
    state,
    source,
    session.coverage.evaluations.value.find(found => found?.ply === root.ply),
  );
  return (
    <section class="study stack" aria-label="Analysis">
      <div class="row">
        <span class="muted">Analyse</span>
        {liveBranches(state).map(branch => (
          <Button
            key={branch.id}
            label={`Analyse board ${branch.board}`}
            pressed={branch.fen === root.fen}
            onClick={() => sketch.load(branch)}
          >
            {branch.board}
          </Button>
        ))}
        <span class="grows" />
        <Button
          icon="pencil"
          label="Draw arrows and circles"
          pressed={pencil.value}
          onClick={() => (pencil.value = !pencil.value)}
        />
        <Button icon="delete" label="Erase the arrows" onClick={() => sketch.draw()} />
        <Button icon="back" label="One move back" onClick={() => sketch.back()} />
        <Button icon="next" label="One move on" onClick={() => sketch.forward()} />
      </div>
      <LineBoard
        fen={root.fen}
        line={line}
        orientation="white"
        marks={commentatorMarks(sketch.shapes.value)}
        onDraw={shape => sketch.draw(shape)}
        onPlay={san => sketch.play(san)}
      />
      <div class="card stack tight">
        <small class="muted">
          Board {source?.board} {root.ply ? `after turn ${root.ply}` : 'at the start'}
          {verdict && `. The engine plays ${figurine(verdict.best)} (${assessment(verdict)}).`}
        </small>
        <Variations
          fen={root.fen}
          nodes={nodes}
          line={line}
          empty="Play moves for both sides, and draw with the right mouse button."
          onGo={line => sketch.go(line)}
        />
      </div>
    </section>
  );
}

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
