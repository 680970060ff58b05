/** The target of a team's link, throughout an event. */

import { useLayoutEffect, useState } from 'preact/hooks';
import { ClaimSeat } from '../features/event-team/ClaimSeat';
import { TeamOverview } from '../features/event-team/TeamOverview';
import { dropFragment, fragment } from '../lib/router';
import { showToast } from '../lib/toast';
import { Link, MessagePage } from '../lib/ui/Page';
import type { EventId } from '../protocol';
import { eventCredentials, saveEvent } from '../state/credentials/events';

export default function TeamPage({ id }: { id: EventId }) {
  const [, redraw] = useState(0);
  const [invite, token, team] = ['invite', 'seat', 'team'].map(name => fragment.value.get(name));
  const { member } = eventCredentials(id);
  const returning = Boolean(invite) && invite === member?.invite;
  useLayoutEffect(() => {
    if (token) saveEvent(id, { member: { token, team: Number(team) } });
    if (token || returning) dropFragment();
  }, [token, returning]);

  const lose = () => {
    saveEvent(id, { member: undefined });
    showToast('Your seat has moved to another device, or has been taken back.');
    if (member?.invite) location.hash = `invite=${member.invite}`;
    redraw(Date.now());
  };
  if (token || returning) return null;
  if (invite) return <ClaimSeat id={id} invite={invite} />;
  if (member) return <TeamOverview key={member.token} id={id} seat={member} onLost={lose} />;
  return (
    <MessagePage title="Join your team">
      Scan the QR code on your team’s card, or <Link to="/join">enter its code</Link>.
    </MessagePage>
  );
}
