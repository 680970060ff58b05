/** The whole game in black and white, for printing. */

import { MoveList } from '../features/review/MoveList';
import { Tree } from '../features/review/Tree';
import { ScoreTable } from '../features/score/ScoreTable';
import { gameApi, gamePath } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { count, formatPoints } from '../lib/text';
import { useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { GameView } from '../protocol';
import { narrate } from '../state/game/narration';
import { resultText } from '../state/game/result';
import { formatTimeControl, gameTitle } from '../state/game/text';
import { type TimelineEntry, timelineOf } from '../state/game/timeline';
import './ScoreSheetPage.css';

const MAX_DIAGRAMS = 8;

/** Turns that began or ended a branch, spread over the game if they are many, and the last one. */
function diagramEntries(timeline: TimelineEntry[]): TimelineEntry[] {
  const turns = timeline.filter(({ step }) => step && 'turn' in step.entry);
  const notable = turns
    .slice(0, -1)
    .filter(({ step }) => step?.changes.branches.some(({ status }) => status !== 'live'));
  const every = Math.ceil(notable.length / (MAX_DIAGRAMS - 1));
  return [...notable.filter((_, index) => index % every === 0), turns.at(-1) ?? (timeline[0] as TimelineEntry)];
}

/** Loads the public history and result, as the diagrams do, so that a broadcast delay applies to all. */
export default function ScoreSheetPage({ view: { id, setup } }: { view: GameView }) {
  const { value, error } = useLoadWithRetry(() => Promise.all([gameApi.history(id), gameApi.view(id)]), null);
  const [history, result] = [value?.[0], value?.[1].progress.result ?? null];
  useTitle(`Score sheet of ${gameTitle(setup)} – Branchess`);
  const timeline = history && timelineOf(history.start, history.steps);
  const state = timeline?.at(-1)?.state;
  const tools = <PrintTools back="The game" to={`/games/${id}/tree`} />;
  return (
    <Page class="printable sheet" tools={tools}>
      <header>
        <h1>{gameTitle(setup)}</h1>
        <p>
          Business Chess · {count(setup.settings.chips, 'chip')} · {count(setup.settings.boards, 'board')} ·{' '}
          {formatTimeControl(setup)}
        </p>
        {state && (
          <p>
            <b>
              {result
                ? resultText(setup, result)
                : `Unfinished, at ${formatPoints(state.score.white)} : ${formatPoints(state.score.black)}`}
            </b>{' '}
            after {count(state.ply, 'turn')}
          </p>
        )}
      </header>
      {!history && Boolean(error) && <p class="error">{messageOf(error)}</p>}
      {timeline && state && (
        <>
          <Tree timeline={timeline} />
          {state.branches.some(branch => branch.result) && <ScoreTable state={state} result={result} />}
          <h2>Moves</h2>
          <div class="columns">
            <MoveList timeline={timeline} />
          </div>
          <h2>Diagrams</h2>
          <div class="diagrams">
            {diagramEntries(timeline).map(({ state: { ply }, step }) => (
              <figure key={ply}>
                <img
                  src={`${gamePath(id)}/diagram?format=svg&mono=true&columns=5&size=200&turn=${ply}`}
                  alt={`The boards after turn ${ply}`}
                />
                <figcaption>
                  <b>After turn {ply}.</b> {step && narrate(step).highlights.map(line => `${line}. `)}
                </figcaption>
              </figure>
            ))}
          </div>
        </>
      )}
    </Page>
  );
}
