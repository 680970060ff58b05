/** The state of the game, and the action that it needs from this user. */

import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { opposite, SIDES } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { Icon } from '../../lib/ui/Icon';
import { Link } from '../../lib/ui/Page';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { hasDebrief } from '../../state/credentials/games';
import type { DraftEditor } from '../../state/draft/editor';
import { hasEnded } from '../../state/game/queries';
import { describeTally } from '../../state/game/tally';
import { formatTimeControl, teamName } from '../../state/game/text';
import { partsOf } from '../../state/game/turnParts';
import { manage } from '../../state/room/manage';
import type { Session } from '../../state/session/session';
import { OwnCall } from '../arbiter/Notices';
import { ExpectedScore } from '../evaluation/ExpectedScore';
import { PushSwitch } from '../slow-game/PushSwitch';
import { DraftCard, DraftSummary } from '../turn/DraftCard';
import { PreparedList } from '../turn/Prepared';
import { Proposals } from '../turn/Proposals';
import { Agree, offerOf } from './Agree';
import { Holds, holdsTitle } from './Holds';
import type { LookBack } from './lookBack';
import { OwnSeat } from './OwnSeat';
import { Requests } from './Requests';
import { Result } from './Result';
import { ScenarioNote } from './Turns';
import './StatusCard.css';

function ReadyCheck({ session, onShare }: { session: Session; onShare(): void }) {
  const { setup } = session.view.value;
  const ready = offerOf(session, 'start')?.by;
  const isUntaken = Boolean(session.seats.value?.invites.challenge);
  return (
    <>
      <h1>{isUntaken && setup.open ? t`Waiting for opponents` : t`Waiting for the captains`}</h1>
      <p class="muted">
        {formatTimeControl(setup)}. {setup.adviser && t`Both teams have an adviser.`}{' '}
        {isUntaken && setup.open && t`Your challenge is in the lobby for as long as you keep this page open.`}
      </p>
      <Holds session={session} />
      <ul class="ready-list">
        {SIDES.map(side => {
          const team = teamName(setup, side);
          return (
            <li key={side} class={side === ready ? 'ready' : 'muted'}>
              <Icon name={side === ready ? 'check' : 'more'} />
              {side === ready ? t`${team}: ready` : t`${team}: not ready yet`}
            </li>
          );
        })}
      </ul>
      <Agree session={session} to="start" text={t`We are ready`} />
      {setup.open && session.isCaptain.value && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={session.seats.value?.asks_for_people}
            onChange={event => manage(session, { do: 'ask_for_people', asking: event.currentTarget.checked })}
          />
          {t`Ask for people: anyone may join our team, and read its room`}
        </label>
      )}
      {session.isArbiter.value && (
        <Button class="primary large" onClick={() => session.act({ type: 'agree', to: 'start' })}>
          {t`Start the game now`}
        </Button>
      )}
      <Button icon="invite" onClick={onShare}>
        {isUntaken ? t`Invite the other captain` : t`Links and QR codes`}
      </Button>
    </>
  );
}

/** The proposals and the draft, where this user cannot work on the turn now. */
function RoomSoFar({ editor }: { editor: DraftEditor }) {
  // A team may be voting on resignation during the opponents' turn. The audience sees the room of the team to move.
  const room = editor.session.ownRoom.value ?? editor.session.roomToMove.value;
  if (!room || (room.proposals.length === 0 && editor.parts.value.length === 0)) return null;
  return (
    <div class="scrolls">
      <Proposals editor={editor} room={room} />
      <DraftSummary editor={editor} />
    </div>
  );
}

/** For everyone who is not making the turn. */
function Watching({ editor, automatic }: { editor: DraftEditor; automatic?: number[] }) {
  const { session } = editor;
  const { setup, state, last_turn } = session.view.value;
  const last = opposite(state.to_move);
  const [team, lastTeam] = [teamName(setup, state.to_move), teamName(setup, last)];
  return (
    <>
      <h1>{t`${team} to move`}</h1>
      <ExpectedScore evaluation={session.coverage.latest()} ply={state.ply} />
      {setup.crowd[state.to_move] && <p>{describeTally(session.view.value, session.tally.value)}</p>}
      <RoomSoFar editor={editor} />
      <PreparedList prepared={editor.prepared} />
      {last_turn && (
        <div class="scrolls">
          <h2 class="muted">
            {t({
              message: `Last turn, by ${lastTeam}`,
              comment: 'The team may be “White” or “Black”, which cannot be inflected here.',
            })}
          </h2>
          <ul class="parts">
            {partsOf(last_turn, last, state.branches.at(-1)?.board, automatic).map(part => (
              <li key={part.text}>{part.text}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

interface Props {
  analysis: AnalysisState;
  small: boolean;
  lookBack: LookBack;
  /** For the result. */
  tree: ComponentChildren;
  /** What the user has missed. */
  news: ComponentChildren;
  onShare(): void;
}

export function StatusCard({ analysis, small, lookBack, tree, news, onShare }: Props) {
  const { session, editor } = analysis;
  const { id, setup, state, progress } = session.view.value;
  const { phase, queued, holds } = progress;
  const [team, delay] = [teamName(setup, state.to_move), setup.delay_s];
  const body = () => {
    if (hasEnded(session.view.value)) return <Result session={session}>{tree}</Result>;
    if (queued || phase === 'paused') {
      return (
        <>
          <h1>{queued ? t`This game starts when the one before it has ended` : holdsTitle(holds)}</h1>
          <Holds session={session} />
          {!queued && <p class="muted">{t`${team} to move when play goes on.`}</p>}
          {phase === 'paused' && state.ply > setup.imported_turns + 1 && hasDebrief(id) && (
            <Link to={`/games/${id}/debrief`}>{t`Debrief so far`}</Link>
          )}
          <RoomSoFar editor={editor} />
        </>
      );
    }
    if (phase === 'waiting') return <ReadyCheck session={session} onShare={onShare} />;
    return session.ourTurn.value ? (
      <DraftCard editor={editor} small={small} analysisOpen={analysis.open.value} timeline={lookBack.timeline} />
    ) : (
      <Watching
        editor={editor}
        automatic={lookBack.timeline.find(entry => entry.state.ply === state.ply)?.step?.automatic}
      />
    );
  };
  return (
    <section class={`status card stack ${phase} ${session.ourTurn.value ? 'our-turn' : ''}`} aria-label={t`Turn`}>
      <OwnSeat session={session} />
      {!small && <Requests session={session} />}
      <OwnCall session={session} />
      {news}
      {body()}
      {!session.ourTurn.value && <PushSwitch session={session} />}
      {state.ply < setup.imported_turns + 2 && !hasEnded(session.view.value) && <ScenarioNote setup={setup} />}
      {delay > 0 && !session.token && <p class="muted">{t`You see the game ${delay} s late.`}</p>}
    </section>
  );
}
