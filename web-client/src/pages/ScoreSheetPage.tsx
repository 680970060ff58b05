/** The whole game in black and white, for printing. */

import { plural, t } from '@lingui/core/macro';
import { diagramPath } from '../features/review/diagramPath';
import { MoveList } from '../features/review/MoveList';
import { NoTimeline } from '../features/review/NoTimeline';
import { Tree } from '../features/review/Tree';
import { useTimeline } from '../features/review/useTimeline';
import { ScoreTable } from '../features/score/ScoreTable';
import { fetchFile, messageOf } from '../lib/api/request';
import { inLanguage } from '../lib/language/server';
import { formatPoints } from '../lib/text';
import { useClosable, useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { withParts } from '../lib/ui/withParts';
import type { GameView } from '../protocol';
import { narrate } from '../state/game/narration';
import { resultText } from '../state/game/result';
import { formatTimeControl, gameTitle } from '../state/game/text';
import type { TimelineEntry } from '../state/game/timeline';
import { Session } from '../state/session/session';
import './ScoreSheetPage.css';

const MAX_DIAGRAMS = 8;
const LOOKS = 'format=svg&mono=true&columns=5&size=200';

/** The indexes of turns that began or ended a branch, spread over the game if they are many, and of the last entry. */
function diagramIndexes(timeline: TimelineEntry[]): number[] {
  const notable = timeline
    .slice(0, -1)
    .flatMap(({ step }, index) =>
      step && 'turn' in step.entry && step.changes.branches.some(({ status }) => status !== 'live') ? index : [],
    );
  const every = Math.ceil(notable.length / (MAX_DIAGRAMS - 1));
  return [...notable.filter((_, index) => index % every === 0), timeline.length - 1];
}

/** Fetched by script, since a seat's token lifts the broadcast delay and an image's address cannot carry one. */
function SheetDiagram({ session, timeline, index }: { session: Session; timeline: TimelineEntry[]; index: number }) {
  const view = session.view.value;
  const { state, step } = timeline[index] as TimelineEntry;
  const path = inLanguage(diagramPath(view, timeline, index, LOOKS));
  const { value: svg, error } = useLoadWithRetry(
    async () => (await fetchFile(path, session.token)).text(),
    JSON.stringify([path, step?.entry, view.progress.result]),
  );
  return (
    <figure>
      {svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={t`The boards after turn ${state.ply}`} />}
      {Boolean(error) && <p class="error">{messageOf(error)}</p>}
      <figcaption>
        <b>{t`After turn ${state.ply}.`}</b> {step && narrate(step, view.setup).highlights.map(line => `${line}. `)}
      </figcaption>
    </figure>
  );
}

export default function ScoreSheetPage({ view }: { view: GameView }) {
  const session = useClosable(() => new Session(view, { coverage: false }));
  const { value: timeline, error } = useTimeline(session);
  const { id, setup, state, progress } = session.view.value;
  const { result } = progress;
  useTitle(t`Score sheet of ${gameTitle(setup)} – Branchess`);
  if (!timeline) return <NoTimeline error={error} />;

  const {
    settings: { chips, boards },
    delay_s: delay,
  } = setup;
  const { ply, score } = state;
  const outcome = result
    ? resultText(setup, result)
    : t`Unfinished, at ${formatPoints(score.white)} : ${formatPoints(score.black)}`;
  const isDelayed = !result && delay > 0 && !session.token;
  const tools = <PrintTools back={t`The game`} to={`/games/${id}/tree`} />;
  return (
    <Page class="printable sheet" tools={tools}>
      <header>
        <h1>{gameTitle(setup)}</h1>
        <p>
          {t`Business Chess`} · {plural(chips, { one: '# chip', other: '# chips' })} ·{' '}
          {plural(boards, { one: '# board', other: '# boards' })} · {formatTimeControl(setup)}
        </p>
        <p>
          {withParts({ outcome: <b>{outcome}</b> }, ({ outcome }) =>
            isDelayed
              ? t`${outcome} after ${plural(ply, { one: '# turn', other: '# turns' })}, as the public sees it, ${delay} s late`
              : t`${outcome} after ${plural(ply, { one: '# turn', other: '# turns' })}`,
          )}
        </p>
      </header>
      <Tree timeline={timeline} setup={setup} />
      {state.branches.some(branch => branch.result) && <ScoreTable state={state} setup={setup} result={result} />}
      <h2>{t`Moves`}</h2>
      <div class="columns">
        <MoveList timeline={timeline} setup={setup} />
      </div>
      <h2>{t`Diagrams`}</h2>
      <div class="diagrams">
        {diagramIndexes(timeline).map(index => (
          <SheetDiagram key={index} session={session} timeline={timeline} index={index} />
        ))}
      </div>
    </Page>
  );
}
