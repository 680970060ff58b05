/** What waits for this user's answer or attention: applicants, the arbiter's notices, and the captains' requests. */

import { opposite } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { useChange, useSize } from '../../lib/ui/hooks';
import { useKept } from '../../lib/ui/useKept';
import type { Agreement, Offer } from '../../protocol';
import { hasEnded } from '../../state/game/queries';
import { teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Notices } from '../arbiter/Notices';
import { Applicants } from '../room/People';
import { confirmResigning, offerToStop } from './endGame';
import './Requests.css';

const REQUEST_TEXT: Partial<Record<Agreement, string>> = {
  pause: 'a pause',
  stop: 'a stop and a ruling',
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

function Declined({ session }: { session: Session }) {
  const [matter, side] = [session.declined.value, session.side.value];
  if (!matter || !side) return null;
  if ((matter === 'audience' || matter === 'arbiter') && session.seats.value?.invites[matter]) return null;
  return (
    <div class="request" role="status">
      <span>
        {teamName(session.view.value.setup, opposite(side))} declined {REQUEST_TEXT[matter] ?? 'a rematch'}.
      </span>
      <Button onClick={() => (session.declined.value = undefined)}>OK</Button>
    </div>
  );
}

/** A team cannot be caught. The captains may stop, or play on. */
function Decided({ session }: { session: Session }) {
  const view = session.view.value;
  const { decided, offers } = view.progress;
  const [isDismissed, setDismissed] = useKept(`decided-dismissed.${view.id}`, false);
  const isBeingAsked = session.side.value && offers.some(({ matter }) => matter === 'stop');
  if (!decided || hasEnded(view) || isDismissed || isBeingAsked) return null;
  return (
    <div class="request" role="status">
      <span>
        <b>The game is decided:</b> {teamName(view.setup, decided)} cannot be caught.
        {view.setup.event && ' The rest still counts for game points.'}
      </span>
      {session.isCaptain.value && <Button onClick={() => offerToStop(session)}>Stop here</Button>}
      <Button onClick={() => setDismissed(true)}>{session.isCaptain.value ? 'Play on' : 'OK'}</Button>
    </div>
  );
}

/** Only a captain can resign, so a vote for it is put to them. */
function VoteToResign({ session }: { session: Session }) {
  const room = session.ownRoom.value;
  const { id, state } = session.view.value;
  const [dismissedAt, dismissAt] = useKept<number | undefined>(`resigning-dismissed.${id}`, undefined);
  if (!room?.votes_to_resign || hasEnded(session.view.value) || dismissedAt === state.ply || !session.isCaptain.value)
    return null;
  return (
    <div class="request" role="status">
      <span>Your team has voted to resign the game.</span>
      <Button onClick={() => confirmResigning(session, room.side)}>Resign</Button>
      <Button onClick={() => dismissAt(state.ply)}>Not now</Button>
    </div>
  );
}

/** `onHeight` is told how many pixels they take. */
export function Requests({ session, onHeight }: { session: Session; onHeight?(height: number): void }) {
  const { ref, size } = useSize();
  useChange(size?.height, height => onHeight?.(height ?? 0));
  return (
    <div ref={ref} class={`requests ${session.view.value.clock ? 'under-clocks' : ''}`}>
      <Notices session={session} />
      {session.view.value.progress.offers.map(offer => (
        <Request key={offer.matter} session={session} offer={offer} />
      ))}
      <Declined session={session} />
      <Decided session={session} />
      <VoteToResign session={session} />
      <Applicants session={session} />
    </div>
  );
}
