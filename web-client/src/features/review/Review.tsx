/** All boards at any turn, with the tree and the moves. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { opposite } from '../../lib/chess/sides';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { SMALL_SCREEN } from '../../lib/ui/breakpoints';
import { copy } from '../../lib/ui/clipboard';
import { download } from '../../lib/ui/download';
import { useMedia } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import { Tabs } from '../../lib/ui/Tabs';
import type { Side } from '../../protocol';
import { gameCredentials } from '../../state/credentials/games';
import { hasEnded } from '../../state/game/queries';
import { lastPlyDiscussed, momentAt, momentQuery, type TimelineEntry } from '../../state/game/timeline';
import type { Session } from '../../state/session/session';
import { appearance } from '../board/appearance';
import { BoardGrid } from '../board/BoardGrid';
import { Discussion, remarksOf } from '../commentary/Discussion';
import { ExpectedScore } from '../evaluation/ExpectedScore';
import { Announcer } from '../game/Announcer';
import { ConnectionStatus } from '../game/ConnectionStatus';
import { deleteGameItem } from '../game/deleteGame';
import { gameDownloads } from '../game/downloads';
import { GameMenu } from '../game/GameMenu';
import { useAllCoverage } from '../game/useAllCoverage';
import { useReview } from '../mistakes/useReview';
import { saveScenarioItem } from '../scenarios/save';
import { Scoreboard } from '../score/Scoreboard';
import { type Cursor, useCursor } from './cursor';
import { diagramPath } from './diagramPath';
import { MoveList } from './MoveList';
import { Narration } from './Narration';
import { Tree } from './Tree';
import '../game/side-panel.css';
import './Review.css';

interface Props {
  session: Session;
  timeline: TimelineEntry[];
  /** Hides the turns that the viewer has not reached yet. */
  replay: boolean;
}

const [MOVES, DISCUSSION] = [t`Moves`, t`Discussion`];

function StepButtons({
  cursor: { at, go, playing, setPlaying },
  timeline,
}: {
  cursor: Cursor;
  timeline: TimelineEntry[];
}) {
  const atTheStart = at === 0 ? t`This is the start.` : undefined;
  const atTheEnd = at === timeline.length - 1 ? t`Nothing comes after this.` : undefined;
  return (
    <div class="row steps">
      <Button icon="first" label={t`To the start`} disabledReason={atTheStart} onClick={() => go(0)} />
      <Button icon="previous" label={t`One turn back`} repeats disabledReason={atTheStart} onClick={() => go(at - 1)} />
      <Button
        icon={playing ? 'pause' : 'play'}
        label={
          playing
            ? t({ message: 'Stop playing', context: 'a replay' })
            : t({ message: 'Play through', context: 'a replay' })
        }
        disabledReason={atTheEnd}
        onClick={() => setPlaying(!playing)}
      />
      <Button icon="following" label={t`One turn on`} repeats disabledReason={atTheEnd} onClick={() => go(at + 1)} />
      <Button icon="last" label={t`To the end`} disabledReason={atTheEnd} onClick={() => go(timeline.length - 1)} />
    </div>
  );
}

interface MenuProps extends Props {
  at: number;
  orientation: Side;
  onFlip(): void;
}

function ReviewMenu({ session, timeline, at, replay, orientation, onFlip }: MenuProps) {
  const view = session.view.value;
  const { id } = view;
  const moment = momentAt(timeline, at);
  const { colours, coordinates } = appearance.value;
  const looks = `format=png&colours=${encodeURIComponent(colours)}&coordinates=${coordinates}&flip=${orientation === 'black'}`;
  const page = `/games/${id}`;
  const copyLink = (text: string, path: string) => ({
    text,
    run: async () => showToast((await copy(location.origin + path)) ? t`The link is copied.` : location.origin + path),
  });
  const items = [
    copyLink(t`Copy a link to this turn`, `${page}/${replay ? 'replay' : 'tree'}?${momentQuery(moment)}`),
    copyLink(t`Copy a link to a replay, without the result`, `${page}/replay`),
    replay && {
      text: t`Show the whole game`,
      hint: t`With its result.`,
      run: () => navigate(`${page}/tree?${momentQuery(moment)}`),
    },
    {
      text: t`Download a picture of this turn`,
      run: () => download(diagramPath(view, timeline, at, looks), `branchess-turn-${moment.turn}.png`, session.token),
    },
    { text: t`Score sheet`, hint: t`The whole game, for printing.`, run: () => navigate(`${page}/sheet`) },
    saveScenarioItem(timeline, at, view.setup),
    ...gameDownloads(session),
  ];
  return (
    <nav class="tools" aria-label={t`Game`}>
      {!replay && !gameCredentials(id).replayOnly && (
        <Link to={page} class={`button back ${session.ourTurn.value ? 'primary' : ''}`}>
          {session.ourTurn.value ? t`Your turn` : t`To the game`}
        </Link>
      )}
      {(!replay || at === timeline.length - 1 || gameCredentials(id).replayOnly) && hasEnded(view) && (
        <Link to={`${page}/review`} class="button">
          {t`Review`}
        </Link>
      )}
      <ConnectionStatus session={session} />
      <Button icon="flip" label={t`Flip the boards`} onClick={onFlip} />
      <GameMenu items={[...items, deleteGameItem(session)]} />
    </nav>
  );
}

export function Review({ session, timeline, replay }: Props) {
  const view = session.view.value;
  const small = useMedia(SMALL_SCREEN);
  useAllCoverage(session);
  const { review } = useReview(session, !replay);
  const cursor = useCursor(timeline, replay);
  const [flipped, setFlipped] = useState(false);
  const [tab, setTab] = useState(MOVES);
  // The furthest entry that a replay has reached. Everything up to it stays visible.
  const [seen, setSeen] = useState(0);
  if (cursor.at > seen) setSeen(cursor.at);

  const shown = replay ? timeline.slice(0, Math.max(seen, cursor.at) + 1) : timeline;
  const entry = timeline[cursor.at] as TimelineEntry;
  const { state } = entry;
  const result = cursor.at === timeline.length - 1 ? view.progress.result : null;
  const home = session.me.value?.side ?? 'white';
  const orientation = flipped ? opposite(home) : home;
  const evaluation = session.coverage.latest(cursor.at);
  const behind = !replay && !hasEnded(view) && !cursor.follows;
  const manyBoards = shown.at(-1)?.state.branches.some(({ board }) => board > 3);
  const remarks = remarksOf(session, true).filter(({ ply }) => ply <= lastPlyDiscussed(timeline, cursor.at));
  return (
    <Page
      class={`review ${small ? 'small' : 'large'} ${manyBoards ? 'many-boards' : ''}`}
      tools={
        <ReviewMenu
          session={session}
          timeline={timeline}
          at={cursor.at}
          orientation={orientation}
          replay={replay}
          onFlip={() => setFlipped(!flipped)}
        />
      }
    >
      <Scoreboard session={session} orientation={orientation} past={cursor.follows || result ? undefined : state} />
      <BoardGrid state={state} setup={view.setup} orientation={orientation} evaluation={evaluation} />
      <section class="card stack turn-card" aria-label={t`Turn`}>
        <div class="row">
          <h1 class="grows">{state.ply ? t`Turn ${state.ply}` : t`The start`}</h1>
          {behind && (
            <Button class="primary" onClick={() => cursor.go(timeline.length - 1)}>
              {t`Live: turn ${view.state.ply}`}
            </Button>
          )}
        </div>
        <Narration entry={entry} setup={view.setup} result={result} />
        <ExpectedScore evaluation={evaluation} ply={state.ply} />
      </section>
      <StepButtons cursor={cursor} timeline={timeline} />
      <Tree
        timeline={shown}
        setup={view.setup}
        evaluations={session.coverage.evaluations.value}
        at={cursor.at}
        onGo={cursor.go}
      />
      <aside class="side-panel card stack">
        <Tabs names={[MOVES, DISCUSSION]} chosen={tab} onChoose={setTab} />
        {tab === MOVES ? (
          <div class="scrolls moves-tab">
            <MoveList timeline={shown} marks={review?.marks} setup={view.setup} at={cursor.at} onGo={cursor.go} />
            {shown.length === 1 && (
              <p class="muted">
                {timeline.length > 1 ? t`Press ▷ or the right arrow key.` : t`No turn has been played.`}
              </p>
            )}
          </div>
        ) : (
          <Discussion
            session={session}
            remarks={remarks}
            empty={t`Nothing that you may read had been said by this turn.`}
          />
        )}
      </aside>
      <Announcer step={entry.step} state={state} setup={view.setup} />
    </Page>
  );
}
