import { plural, t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { dropFragment } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useLoadWithRetry, useRequest } from '../../lib/ui/hooks';
import { Page } from '../../lib/ui/Page';
import type { EventId } from '../../protocol';
import { saveEvent, saveMember } from '../../state/credentials/events';
import { ownName, withJoinKey } from '../../state/credentials/games';
import { EventLoadError } from '../event/EventLoadError';
import { NameField } from '../join/NameField';
import type { Membership } from '../membership/membership';
import { SwitchSeat } from './SwitchSeat';
import './seat-button.css';

/** The form that takes a seat in a team, given the team's invite. */
export function ClaimSeat({ id, invite, membership }: { id: EventId; invite: string; membership?: Membership }) {
  const { value: invited, error } = useLoadWithRetry(() => eventApi.checkInvite(id, invite), invite);
  const [unlisted, setUnlisted] = useState(false);
  const request = useRequest();
  // The invite may be the team's own and yet new to this browser, as after the card has been replaced.
  const isOwnTeam =
    membership && (membership.seat.invite === invite || (invited && invited.team === membership.home?.name));
  useLayoutEffect(() => {
    if (!isOwnTeam) return;
    saveMember(id, { ...membership.seat, invite });
    dropFragment();
  }, [isOwnTeam]);
  if (isOwnTeam) return null;
  if (!invited) return <EventLoadError error={error} />;
  if (membership) return <SwitchSeat membership={membership} wanted={invited.team} />;

  const join = (name: string) =>
    request.run(async () => {
      const seat = await withJoinKey(key => eventApi.join(id, { invite, name, key }));
      saveEvent(id, { name: invited.event, member: { ...seat, invite }, lostSeat: undefined });
    });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    join(ownName.value);
  };
  return (
    <Page class="narrow">
      <form class="card stack" onSubmit={submit}>
        <p class="muted">{invited.event}</p>
        <h1>{t`Join ${invited.team}`}</h1>
        {invited.showcase && (
          <p class="warning">
            {t`These are showcase games. The public gets your team’s chat and proposals, with names, ${plural(invited.showcase, { one: '# turn', other: '# turns' })} late.`}
          </p>
        )}
        {invited.open || unlisted ? (
          <>
            <NameField />
            {!invited.open && <p class="muted">{t`Your captain or the organiser must let you in.`}</p>}
            <button type="submit" class="button primary large" disabled={request.busy}>
              {t`Join`}
            </button>
          </>
        ) : (
          <>
            <p>{t`Who are you?`}</p>
            {invited.members.map(({ seat, name, captain, claimed }) => (
              <Button key={seat} class={`large roster-seat ${claimed ? '' : 'primary'}`} onClick={() => join(name)}>
                {name}{' '}
                <small>
                  {[captain && t`captain`, claimed && t`taken: ask to move it here`].filter(Boolean).join(', ')}
                </small>
              </Button>
            ))}
            <Button class="link" onClick={() => setUnlisted(true)}>
              {t`I am not on this list`}
            </Button>
          </>
        )}
        <FormError text={request.error} />
      </form>
    </Page>
  );
}
