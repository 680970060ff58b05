/** The whole game in black and white, for printing. */

import { MoveList } from '../features/review/MoveList';
import { Tree } from '../features/review/Tree';
import { Sums } from '../features/score/ScoreTable';
import { api, gamePath } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { count, points } from '../lib/text';
import { usePersistentLoad, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { GameView } from '../protocol';
import { narrate } from '../state/game/narration';
import { fixture, headline, timeControl } from '../state/game/text';
import { type Moment, momentsOf } from '../state/game/timeline';
import './ScoreSheetPage.css';

const MOST_DIAGRAMS = 8;

/** Turns that began or ended a branch, spread over the game if they are many, and the last one. */
function turningPoints(moments: Moment[]): Moment[] {
  const turns = moments.filter(({ step }) => step && 'turn' in step.entry);
  const notable = turns
    .slice(0, -1)
    .filter(({ step }) => step?.changes.branches.some(({ status }) => status !== 'live'));
  const every = Math.ceil(notable.length / (MOST_DIAGRAMS - 1));
  return [...notable.filter((_, index) => index % every === 0), turns.at(-1) ?? (moments[0] as Moment)];
}

/** It is the public's, like its diagrams, so that a broadcast delay holds for both. */
export function ScoreSheet({ view: { id, setup } }: { view: GameView }) {
  const { value: history, error } = usePersistentLoad(() => api.history(id), null);
  useTitle(`Score sheet of ${fixture(setup)} – Branchess`);
  const moments = history && momentsOf(history.start, history.steps);
  const state = moments?.at(-1)?.state;
  const tools = <PrintTools back="The game" to={`/games/${id}/tree`} />;
  return (
    <Page class="paper sheet" tools={tools}>
      <header>
        <h1>{fixture(setup)}</h1>
        <p>
          Business Chess · {count(setup.settings.chips, 'chip')} · {count(setup.settings.boards, 'board')} ·{' '}
          {timeControl(setup)}
        </p>
        {state && (
          <p>
            <b>
              {state.over
                ? headline(setup, state)
                : `Unfinished, at ${points(state.score.white)} : ${points(state.score.black)}`}
            </b>{' '}
            after {count(state.ply, 'turn')}
          </p>
        )}
      </header>
      {!history && Boolean(error) && <p class="error">{messageOf(error)}</p>}
      {moments && state && (
        <>
          <Tree moments={moments} />
          {state.branches.some(branch => branch.result) && <Sums state={state} />}
          <h2>Moves</h2>
          <div class="columns">
            <MoveList moments={moments} />
          </div>
          <h2>Diagrams</h2>
          <div class="diagrams">
            {turningPoints(moments).map(({ state: { ply }, step }) => (
              <figure key={ply}>
                <img
                  src={`${gamePath(id)}/diagram?format=svg&mono=true&columns=5&size=200&turn=${ply}`}
                  alt={`The boards after turn ${ply}`}
                />
                <figcaption>
                  <b>After turn {ply}.</b> {step && narrate(step).news.map(line => `${line}. `)}
                </figcaption>
              </figure>
            ))}
          </div>
        </>
      )}
    </Page>
  );
}
