/** Where a team's one link leads, all through an event. */

import { useLayoutEffect, useState } from 'preact/hooks';
import { Claim } from '../features/event-team/ClaimSeat';
import { Waiting } from '../features/event-team/TeamOverview';
import { dropFragment, fragment } from '../lib/router';
import { notify } from '../lib/toast';
import { Link, Message } from '../lib/ui/Page';
import type { EventId } from '../protocol';
import { eventKeys, keepEvent } from '../state/credentials/events';

export function TeamPage({ id }: { id: EventId }) {
  const [, redraw] = useState(0);
  const [invite, token, team] = ['invite', 'seat', 'team'].map(name => fragment.value.get(name));
  const { member } = eventKeys(id);
  const returning = Boolean(invite) && invite === member?.invite;
  useLayoutEffect(() => {
    if (token) keepEvent(id, { member: { token, team: Number(team) } });
    if (token || returning) dropFragment();
  }, [token, returning]);

  const lose = () => {
    keepEvent(id, { member: undefined });
    notify('Your seat has moved to another device, or has been taken back.');
    if (member?.invite) location.hash = `invite=${member.invite}`;
    redraw(Date.now());
  };
  if (token || returning) return null;
  if (invite) return <Claim id={id} invite={invite} />;
  if (member) return <Waiting key={member.token} id={id} seat={member} onLost={lose} />;
  return (
    <Message title="Join your team">
      Scan the QR code on your team’s card, or <Link to="/join">enter its code</Link>.
    </Message>
  );
}
