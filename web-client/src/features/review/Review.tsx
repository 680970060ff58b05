/** All boards at any turn, with the tree and the moves. */

import { useState } from 'preact/hooks';
import { gamePath } from '../../lib/api/games';
import { opposite } from '../../lib/chess/sides';
import { navigate } from '../../lib/router';
import { notify } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { SMALL_SCREEN } from '../../lib/ui/breakpoints';
import { copy } from '../../lib/ui/clipboard';
import { download } from '../../lib/ui/download';
import { useMedia } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import { Tabs } from '../../lib/ui/Tabs';
import { hasEnded } from '../../state/game/queries';
import type { Moment } from '../../state/game/timeline';
import type { Session } from '../../state/session/session';
import { BoardWall } from '../board/BoardGrid';
import { remarksOf, Talk } from '../commentary/Discussion';
import { Expected } from '../evaluation/ExpectedScore';
import { Announcer } from '../game/Announcer';
import { LinkState } from '../game/ConnectionStatus';
import { downloads } from '../game/downloads';
import { GameMenu } from '../game/GameMenu';
import { Scoreboard } from '../score/Scoreboard';
import { type Cursor, useCursor } from './cursor';
import { MoveList } from './MoveList';
import { Story } from './Narration';
import { Tree } from './Tree';
import '../game/side-panel.css';
import './Review.css';

interface Props {
  session: Session;
  moments: Moment[];
  /** Shows nothing of what is still to come. */
  replay: boolean;
}

function Steps({ cursor: { at, go, playing, setPlaying }, moments }: { cursor: Cursor; moments: Moment[] }) {
  const atTheStart = at === 0 ? 'This is the start.' : undefined;
  const atTheEnd = at === moments.length - 1 ? 'Nothing comes after this.' : undefined;
  return (
    <div class="row steps">
      <Button icon="first" label="To the start" obstacle={atTheStart} onClick={() => go(0)} />
      <Button icon="previous" label="One turn back" obstacle={atTheStart} onClick={() => go(at - 1)} />
      <Button
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Stop playing' : 'Play through'}
        obstacle={atTheEnd}
        onClick={() => setPlaying(!playing)}
      />
      <Button icon="following" label="One turn on" obstacle={atTheEnd} onClick={() => go(at + 1)} />
      <Button icon="last" label="To the end" obstacle={atTheEnd} onClick={() => go(moments.length - 1)} />
    </div>
  );
}

function ReviewMenu({
  session,
  ply,
  replay,
  onFlip,
}: {
  session: Session;
  ply: number;
  replay: boolean;
  onFlip(): void;
}) {
  const { id } = session.view.value;
  const page = `/games/${id}`;
  const copyLink = (text: string, path: string) => ({
    text,
    run: async () => notify((await copy(location.origin + path)) ? 'The link is copied.' : location.origin + path),
  });
  const items = [
    copyLink('Copy a link to this turn', `${page}/${replay ? 'replay' : 'tree'}?turn=${ply}`),
    copyLink('Copy a link to a replay, without the result', `${page}/replay`),
    replay && {
      text: 'Show the whole game',
      hint: 'With its result.',
      run: () => navigate(`${page}/tree?turn=${ply}`),
    },
    {
      text: 'Download a picture of this turn',
      run: () => download(`${gamePath(id)}/diagram?format=png&turn=${ply}`, `branchess-turn-${ply}.png`, session.token),
    },
    { text: 'Score sheet', hint: 'The whole game, for printing.', run: () => navigate(`${page}/sheet`) },
    ...downloads(session),
  ];
  return (
    <nav class="tools" aria-label="Game">
      {!replay && (
        <Link to={page} class={`button back ${session.ourTurn.value ? 'primary' : ''}`}>
          {session.ourTurn.value ? 'Your turn' : 'To the game'}
        </Link>
      )}
      <LinkState session={session} />
      <Button icon="flip" label="Flip the boards" onClick={onFlip} />
      <GameMenu items={items} />
    </nav>
  );
}

export function Review({ session, moments, replay }: Props) {
  const view = session.view.value;
  const small = useMedia(SMALL_SCREEN);
  const cursor = useCursor(moments, replay);
  const [flipped, setFlipped] = useState(false);
  const [tab, setTab] = useState('Moves');
  // A replay keeps what has been seen, so that one can go back and forth in it.
  const [seen, setSeen] = useState(0);
  if (cursor.at > seen) setSeen(cursor.at);

  const shown = replay ? moments.slice(0, Math.max(seen, cursor.at) + 1) : moments;
  const moment = moments[cursor.at] as Moment;
  const { state } = moment;
  const home = session.me.value?.side ?? 'white';
  const orientation = flipped ? opposite(home) : home;
  const evaluation = session.coverage.latest(cursor.at);
  const behind = !replay && !hasEnded(view) && !cursor.follows;
  const crowded = shown.at(-1)?.state.branches.some(({ board }) => board > 3);
  const remarks = remarksOf(session, true).filter(({ ply }) => ply <= state.ply);
  return (
    <Page
      class={`review ${small ? 'small' : 'large'} ${crowded ? 'crowded' : ''}`}
      tools={<ReviewMenu session={session} ply={state.ply} replay={replay} onFlip={() => setFlipped(!flipped)} />}
    >
      <Scoreboard session={session} orientation={orientation} past={cursor.follows ? undefined : state} />
      <BoardWall state={state} boards={view.setup.settings.boards} orientation={orientation} evaluation={evaluation} />
      <section class="card stack moment" aria-label="Turn">
        <Steps cursor={cursor} moments={moments} />
        <div class="row">
          <h1 class="grows">{state.ply ? `Turn ${state.ply}` : 'The start'}</h1>
          {behind && (
            <Button class="primary" onClick={() => cursor.go(moments.length - 1)}>
              Live: turn {view.state.ply}
            </Button>
          )}
        </div>
        <Story moment={moment} setup={view.setup} />
        <Expected session={session} evaluation={evaluation} ply={state.ply} />
      </section>
      <Tree moments={shown} evaluations={session.coverage.evaluations.value} at={cursor.at} onGo={cursor.go} />
      <aside class="side-panel card stack">
        <Tabs names={['Moves', 'Discussion']} chosen={tab} onChoose={setTab} />
        {tab === 'Moves' ? (
          <div class="scrolls moves-tab">
            <MoveList moments={shown} at={cursor.at} onGo={cursor.go} />
            {shown.length === 1 && (
              <p class="muted">{moments.length > 1 ? 'Press ▷ or the right arrow key.' : 'No turn has been played.'}</p>
            )}
          </div>
        ) : (
          <Talk session={session} remarks={remarks} empty="Nothing that you may read had been said by this turn." />
        )}
      </aside>
      <Announcer step={moment.step} state={state} />
    </Page>
  );
}
