import { useState } from 'preact/hooks';
import { events } from '../../lib/api/events';
import { dropFragment } from '../../lib/router';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { Complaint } from '../../lib/ui/fields';
import { usePersistentLoad, useRequest } from '../../lib/ui/hooks';
import { Page } from '../../lib/ui/Page';
import type { EventId } from '../../protocol';
import { keepEvent } from '../../state/credentials/events';
import { ownName, withKey } from '../../state/credentials/games';
import { Unreachable } from '../event/EventLoadError';
import { NameField } from '../join/NameField';
import './seat-button.css';

/** Taking a seat behind a team's invite. */
export function Claim({ id, invite }: { id: EventId; invite: string }) {
  const { value: door, error } = usePersistentLoad(() => events.door(id, invite), invite);
  const [unlisted, setUnlisted] = useState(false);
  const request = useRequest();
  if (!door) return <Unreachable error={error} />;

  const join = (name: string) =>
    request.run(async () => {
      const seat = await withKey(key => events.join(id, { invite, name, key }));
      keepEvent(id, { name: door.event, member: { ...seat, invite } });
      dropFragment();
    });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    join(ownName.value);
  };
  return (
    <Page class="narrow">
      <form class="card stack" onSubmit={submit}>
        <p class="muted">{door.event}</p>
        <h1>Join {door.team}</h1>
        {door.showcase && (
          <p class="warning">
            These are showcase games. The public gets your team’s chat and proposals, with names,{' '}
            {count(door.showcase, 'turn')} late.
          </p>
        )}
        {door.open || unlisted ? (
          <>
            <NameField />
            {!door.open && <p class="muted">Your captain or the organiser must let you in.</p>}
            <button type="submit" class="button primary large" disabled={request.busy}>
              Join
            </button>
          </>
        ) : (
          <>
            <p>Who are you?</p>
            {door.members.map(({ seat, name, captain, claimed }) => (
              <Button key={seat} class={`large roster-seat ${claimed ? '' : 'primary'}`} onClick={() => join(name)}>
                {name}{' '}
                <small>
                  {[captain && 'captain', claimed && 'taken: ask to move it here'].filter(Boolean).join(', ')}
                </small>
              </Button>
            ))}
            <Button class="link" onClick={() => setUnlisted(true)}>
              I am not on this list
            </Button>
          </>
        )}
        <Complaint text={request.error} />
      </form>
    </Page>
  );
}
