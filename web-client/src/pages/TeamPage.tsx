/** The target of a team's link, throughout an event. */

import { ClaimSeat } from '../features/event-team/ClaimSeat';
import { SeatLink } from '../features/event-team/SwitchSeat';
import { TeamOverview } from '../features/event-team/TeamOverview';
import { describeLoss } from '../features/membership/MemberBar';
import { joinPath, useMembership } from '../features/membership/membership';
import { fragment } from '../lib/router';
import { useTitle } from '../lib/ui/hooks';
import { Link, MessagePage, Page } from '../lib/ui/Page';
import type { EventId } from '../protocol';
import { eventCredentials } from '../state/credentials/events';

export default function TeamPage({ id }: { id: EventId }) {
  const [invite, token] = ['invite', 'seat'].map(name => fragment.value.get(name));
  const membership = useMembership(id);
  const { name, lostSeat } = eventCredentials(id);
  useTitle(`${membership?.home?.name ?? 'Your team'} – Branchess`);

  if (token) return <SeatLink key={token} id={id} token={token} membership={membership} />;
  if (invite) return <ClaimSeat key={invite} id={id} invite={invite} membership={membership} />;
  if (membership) return <TeamOverview key={membership.seat.token} membership={membership} />;
  if (lostSeat) {
    return (
      <Page class="narrow">
        <section class="card stack">
          <p class="muted">{name}</p>
          <h1>{lostSeat.applicant ? 'Turned away' : 'This device has no seat now'}</h1>
          <p role="status">{describeLoss(lostSeat)}</p>
          <Link to={joinPath(id, lostSeat)} class="button primary large">
            Ask again
          </Link>
          <Link to={`/events/${id}`}>Standings and games</Link>
        </section>
      </Page>
    );
  }
  return (
    <MessagePage title="Join your team">
      Scan the QR code on your team’s card, or <Link to="/join">enter its code</Link>.
    </MessagePage>
  );
}
