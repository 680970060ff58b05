import { t } from '@lingui/core/macro';
import { useContext } from 'preact/hooks';
import { Link } from '../../lib/ui/Page';
import { whyNoGame } from '../../state/event/place';
import { hasEnded } from '../../state/game/queries';
import type { Session } from '../../state/session/session';
import { Deadline } from '../membership/Deadline';
import { Identity } from '../membership/Identity';
import { MembershipContext } from '../membership/membership';
import { WhileResting } from '../membership/WhileResting';

/** Who the user is in this game, why they have no seat, and in an event what comes next for their team. */
export function OwnSeat({ session }: { session: Session }) {
  const membership = useContext(MembershipContext);
  const view = session.view.value;
  const lost = session.lostSeat.value;
  const isApplicant = session.me.value?.role === 'applicant';
  const next = hasEnded(view) && !isApplicant && membership?.home && whyNoGame(membership.home);
  return (
    <>
      {membership && membership.seat.token === session.token && <Identity membership={membership} />}
      {membership?.home?.game?.id === view.id && <Deadline home={membership.home} />}
      {isApplicant && <p class="warning">{t`You are watching until the captain lets you in.`}</p>}
      {lost && (
        <p class="warning">
          {lost.text}{' '}
          {lost.invite && <Link to={`/games/${view.id}#invite=${lost.invite}`}>{t`Join as someone new`}</Link>}
        </p>
      )}
      {next && (
        <p class="warning" role="status">
          {next}
        </p>
      )}
      {next && <WhileResting membership={membership} />}
    </>
  );
}
