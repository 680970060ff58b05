/** What waits for this user's answer or attention: applicants, the arbiter's notices, and the captains' requests. */

import { t } from '@lingui/core/macro';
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

const OWN_REQUESTS: Partial<Record<Agreement, string>> = {
  pause: t`Your team asks for a pause.`,
  stop: t`Your team asks for a stop and a ruling.`,
  audience: t`Your team asks for an audience invite, which shows both teams’ rooms.`,
  arbiter: t`Your team asks for an arbiter, who sees both teams’ rooms.`,
};

const requestsBy = (team: string): Partial<Record<Agreement, string>> => ({
  pause: t`${team} asks for a pause.`,
  stop: t`${team} asks for a stop and a ruling.`,
  audience: t`${team} asks for an audience invite, which shows both teams’ rooms.`,
  arbiter: t`${team} asks for an arbiter, who sees both teams’ rooms.`,
});

const refusalsBy = (team: string): Partial<Record<Agreement, string>> => ({
  pause: t`${team} declined a pause.`,
  stop: t`${team} declined a stop and a ruling.`,
  audience: t`${team} declined an audience invite, which shows both teams’ rooms.`,
  arbiter: t`${team} declined an arbiter, who sees both teams’ rooms.`,
});

function Request({ session, offer: { matter: agreement, by } }: { session: Session; offer: Offer }) {
  const ours = by === session.side.value;
  const text = (ours ? OWN_REQUESTS : requestsBy(teamName(session.view.value.setup, by)))[agreement];
  if (!text || !session.side.value) return null;
  return (
    <div class="request" role="status">
      <span>{text}</span>
      {session.isCaptain.value && !ours && (
        <Button class="primary" onClick={() => session.act({ type: 'agree', to: agreement })}>
          {t`Agree`}
        </Button>
      )}
      {session.isCaptain.value && (
        <Button onClick={() => session.act({ type: 'decline', to: agreement })}>
          {ours ? t({ message: 'Withdraw', context: 'an offer' }) : t`Decline`}
        </Button>
      )}
    </div>
  );
}

function Declined({ session }: { session: Session }) {
  const [matter, side] = [session.declined.value, session.side.value];
  if (!matter || !side) return null;
  if ((matter === 'audience' || matter === 'arbiter') && session.seats.value?.invites[matter]) return null;
  const team = teamName(session.view.value.setup, opposite(side));
  return (
    <div class="request" role="status">
      <span>{refusalsBy(team)[matter] ?? t`${team} declined a rematch.`}</span>
      <Button onClick={() => (session.declined.value = undefined)}>{t`OK`}</Button>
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
  const team = teamName(view.setup, decided);
  return (
    <div class="request" role="status">
      <span>
        <b>{t`The game is decided:`}</b> {t`${team} cannot be caught.`}{' '}
        {view.setup.event && t`The rest still counts for game points.`}
      </span>
      {session.isCaptain.value && <Button onClick={() => offerToStop(session)}>{t`Stop here`}</Button>}
      <Button onClick={() => setDismissed(true)}>{session.isCaptain.value ? t`Play on` : t`OK`}</Button>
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
      <span>{t`Your team has voted to resign the game.`}</span>
      <Button onClick={() => confirmResigning(session, room.side)}>{t`Resign`}</Button>
      <Button onClick={() => dismissAt(state.ply)}>{t`Not now`}</Button>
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
