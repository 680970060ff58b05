/** The target of a team's link, throughout an event. */

import { t } from '@lingui/core/macro';
import { ClaimSeat } from '../features/event-team/ClaimSeat';
import { SeatLink } from '../features/event-team/SwitchSeat';
import { TeamOverview } from '../features/event-team/TeamOverview';
import { describeLoss } from '../features/membership/MemberBar';
import { joinPath, useMembership } from '../features/membership/membership';
import { fragment } from '../lib/router';
import { useTitle } from '../lib/ui/hooks';
import { Link, MessagePage, Page } from '../lib/ui/Page';
import { withParts } from '../lib/ui/withParts';
import type { EventId } from '../protocol';
import { eventCredentials } from '../state/credentials/events';

export default function TeamPage({ id }: { id: EventId }) {
  const [invite, token] = ['invite', 'seat'].map(name => fragment.value.get(name));
  const membership = useMembership(id);
  const { name, lostSeat } = eventCredentials(id);
  const team = membership?.home?.name ?? t`Your team`;
  useTitle(t`${team} – Branchess`);

  if (token) return <SeatLink key={token} id={id} token={token} membership={membership} />;
  if (invite) return <ClaimSeat key={invite} id={id} invite={invite} membership={membership} />;
  if (membership) return <TeamOverview key={membership.seat.token} membership={membership} />;
  if (lostSeat) {
    return (
      <Page class="narrow">
        <section class="card stack">
          <p class="muted">{name}</p>
          <h1>{lostSeat.applicant ? t`Turned away` : t`This device has no seat now`}</h1>
          <p role="status">{describeLoss(id, lostSeat)}</p>
          <Link to={joinPath(id, lostSeat)} class="button primary large">
            {t`Ask again`}
          </Link>
          <Link to={`/events/${id}`}>{t`Standings and games`}</Link>
        </section>
      </Page>
    );
  }
  return (
    <MessagePage title={t`Join your team`}>
      {withParts(
        {
          enterItsCode: (
            <Link to="/join">
              {t({ message: 'enter its code', comment: 'The link in “Scan the QR code on your team’s card, or …”.' })}
            </Link>
          ),
        },
        ({ enterItsCode }) => t`Scan the QR code on your team’s card, or ${enterItsCode}.`,
      )}
    </MessagePage>
  );
}
