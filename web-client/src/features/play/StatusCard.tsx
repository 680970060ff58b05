/** The state of the game, and the action that it needs from this user. */

import { useMemo } from 'preact/hooks';
import { opposite, SIDES } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { useNow } from '../../lib/ui/hooks';
import { Icon } from '../../lib/ui/Icon';
import type { Agreement, Offer } from '../../protocol';
import type { AnalysisState } from '../../state/analysis/analysisState';
import type { DraftEditor } from '../../state/draft/editor';
import { hasEnded } from '../../state/game/queries';
import { teamName } from '../../state/game/text';
import { partsOf } from '../../state/game/turnParts';
import type { Session } from '../../state/session/session';
import { Notices } from '../arbiter/Notices';
import { ExpectedScore } from '../evaluation/ExpectedScore';
import { Applicants } from '../room/People';
import { DraftCard, DraftSummary } from '../turn/DraftCard';
import { Proposals } from '../turn/Proposals';
import { Result } from './Result';
import './StatusCard.css';

const offerOf = (session: Session, agreement: Agreement) =>
  session.view.value.progress.offers.find(offer => offer.matter === agreement);

/** The button with which a captain agrees to something, or withdraws the agreement. */
function Agree({ session, to, text }: { session: Session; to: Agreement; text: string }) {
  if (!session.isCaptain.value) return null;
  return offerOf(session, to)?.by === session.side.value ? (
    <Button onClick={() => session.act({ type: 'decline', to })}>Not ready after all</Button>
  ) : (
    <Button class="primary large" onClick={() => session.act({ type: 'agree', to })}>
      {text}
    </Button>
  );
}

function ReadyCheck({ session, onShare }: { session: Session; onShare(): void }) {
  const { setup } = session.view.value;
  const ready = offerOf(session, 'start')?.by;
  return (
    <>
      <h1>Waiting for the captains</h1>
      <ul class="ready-list">
        {SIDES.map(side => (
          <li key={side} class={side === ready ? 'ready' : 'muted'}>
            <Icon name={side === ready ? 'check' : 'more'} />
            {teamName(setup, side)}: {side === ready ? 'ready' : 'not ready yet'}
          </li>
        ))}
      </ul>
      <Agree session={session} to="start" text="We are ready" />
      {session.isArbiter.value && (
        <Button class="primary large" onClick={() => session.act({ type: 'agree', to: 'start' })}>
          Start the game now
        </Button>
      )}
      <Button icon="invite" onClick={onShare}>
        {session.seats.value?.invites.challenge ? 'Invite the other captain' : 'Links and QR codes'}
      </Button>
    </>
  );
}

function Paused({ session }: { session: Session }) {
  const { setup, progress } = session.view.value;
  const asked = offerOf(session, 'resume');
  const resumesAt = useMemo(() => performance.now() + (progress.resumes_in_ms ?? 0), [progress]);
  const seconds = Math.max(0, Math.ceil((resumesAt - useNow(Boolean(asked))) / 1000));
  return (
    <>
      <h1>{progress.held_by_arbiter ? 'Paused by the arbiter' : 'Paused'}</h1>
      <p>
        {asked
          ? `${teamName(setup, asked.by)} asked to resume. Play goes on in ${seconds} s, or when both are ready.`
          : `The clocks stand until ${progress.held_by_arbiter ? 'the arbiter resumes the game' : 'a captain asks to resume'}.`}
      </p>
      {session.isArbiter.value && (
        <Button class="primary large" onClick={() => session.act({ type: 'agree', to: 'resume' })}>
          Resume
        </Button>
      )}
      {!progress.held_by_arbiter && <Agree session={session} to="resume" text="Resume" />}
    </>
  );
}

/** For everyone who is not making the turn. */
function Watching({ editor }: { editor: DraftEditor }) {
  const { session } = editor;
  const { setup, state, last_turn } = session.view.value;
  // A team may be voting on resignation during the opponents' turn. The audience sees the room of the team to move.
  const room = session.ownRoom.value ?? session.roomToMove.value;
  const last = opposite(state.to_move);
  return (
    <>
      <h1>{teamName(setup, state.to_move)} to move</h1>
      <ExpectedScore session={session} evaluation={session.coverage.latest()} ply={state.ply} />
      {room && (room.proposals.length > 0 || editor.parts.value.length > 0) && (
        <div class="scrolls">
          <Proposals editor={editor} room={room} />
          <DraftSummary editor={editor} />
        </div>
      )}
      {last_turn && (
        <div class="scrolls">
          <h2 class="muted">Last turn, by {teamName(setup, last)}</h2>
          <ul class="parts">
            {partsOf(last_turn, last, state.branches.at(-1)?.board).map(part => (
              <li key={part.text}>{part.text}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

const REQUEST_TEXT: Partial<Record<Agreement, string>> = {
  pause: 'a pause',
  audience: 'an audience invite, which shows both teams’ rooms',
  arbiter: 'an arbiter, who sees both teams’ rooms',
};

function Request({ session, offer: { matter: agreement, by } }: { session: Session; offer: Offer }) {
  const ours = by === session.side.value;
  if (!REQUEST_TEXT[agreement] || !session.side.value) return null;
  return (
    <div class="request" role="status">
      <span>
        {ours ? 'Your team' : teamName(session.view.value.setup, by)} asks for {REQUEST_TEXT[agreement]}.
      </span>
      {session.isCaptain.value && !ours && (
        <Button class="primary" onClick={() => session.act({ type: 'agree', to: agreement })}>
          Agree
        </Button>
      )}
      {session.isCaptain.value && (
        <Button onClick={() => session.act({ type: 'decline', to: agreement })}>{ours ? 'Withdraw' : 'Decline'}</Button>
      )}
    </div>
  );
}

export function StatusCard({ analysis, small, onShare }: { analysis: AnalysisState; small: boolean; onShare(): void }) {
  const { session, editor } = analysis;
  const { phase, offers, queued } = session.view.value.progress;
  const delay = session.view.value.setup.delay_s;
  const body = () => {
    if (hasEnded(session.view.value)) return <Result session={session} />;
    if (queued) return <h1>This game starts when the one before it has ended</h1>;
    if (phase === 'waiting') return <ReadyCheck session={session} onShare={onShare} />;
    if (phase === 'paused') return <Paused session={session} />;
    return session.ourTurn.value ? (
      <DraftCard editor={editor} small={small} analysisOpen={analysis.open.value} />
    ) : (
      <Watching editor={editor} />
    );
  };
  return (
    <section class={`status card stack ${phase} ${session.ourTurn.value ? 'our-turn' : ''}`} aria-label="Turn">
      {session.me.value?.role === 'applicant' && (
        <p class="warning">The room is closed. You are watching until the captain lets you in.</p>
      )}
      <Applicants session={session} />
      <Notices session={session} />
      {offers.map(offer => (
        <Request key={offer.matter} session={session} offer={offer} />
      ))}
      {body()}
      {delay > 0 && !session.token && <p class="muted">You see the game {delay} s late.</p>}
    </section>
  );
}
