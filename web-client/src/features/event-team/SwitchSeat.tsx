import { t } from '@lingui/core/macro';
import { useLayoutEffect } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { dropFragment } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useLoadWithRetry, useRequest } from '../../lib/ui/hooks';
import { Page } from '../../lib/ui/Page';
import { withParts } from '../../lib/ui/withParts';
import type { EventId, TeamHome } from '../../protocol';
import { saveMember } from '../../state/credentials/events';
import { ownMember } from '../../state/event/place';
import { EventLoadError } from '../event/EventLoadError';
import { leave, type Membership } from '../membership/membership';
import './seat-button.css';

function describeSeat(home: TeamHome): string {
  const [member, team] = [ownMember(home)?.name ?? '', home.name];
  return t`${member} of ${team}`;
}

/** Asks before a link replaces the seat that this browser holds. `wanted` is what the link leads to. */
export function SwitchSeat({ membership, wanted }: { membership: Membership; wanted: string }) {
  const request = useRequest();
  const { home, error } = membership;
  if (!home) return <EventLoadError error={error} />;
  return (
    <Page class="narrow">
      <section class="card stack">
        <p class="muted">{home.event}</p>
        <h1>{t`You have a seat already`}</h1>
        <p>
          {withParts(
            { held: <b>{describeSeat(home)}</b>, wanted: <b>{wanted}</b> },
            ({ held, wanted }) =>
              t`On this device you are ${held}. The link that you have opened is for ${wanted}, and a device holds one seat.`,
          )}
        </p>
        <Button class="primary large roster-seat" onClick={dropFragment}>
          {t`Keep my seat`}
        </Button>
        <Button class="large roster-seat" onClick={() => request.run(() => leave(membership))}>
          {t`Give it up and switch`}
        </Button>
        <FormError text={request.error} />
      </section>
    </Page>
  );
}

/** Takes the seat of a link that a member has made for their other device. */
export function SeatLink({ id, token, membership }: { id: EventId; token: string; membership?: Membership }) {
  const { value: home, error } = useLoadWithRetry(() => eventApi.teamHome(id, token), token);
  const holdsAnother = membership && membership.seat.token !== token;
  useLayoutEffect(() => {
    if (!home || holdsAnother) return;
    if (!membership) saveMember(id, { token, team: home.team });
    dropFragment();
  }, [home, holdsAnother]);
  if (home && holdsAnother) return <SwitchSeat membership={membership} wanted={describeSeat(home)} />;
  return <EventLoadError error={error} />;
}
