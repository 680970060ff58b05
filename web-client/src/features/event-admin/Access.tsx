/** The event's links, its officials, and deleting it. */

import { useState } from 'preact/hooks';
import { events } from '../../lib/api/events';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { notify } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import type { EventStep, Official } from '../../protocol';
import { keepEvent } from '../../state/credentials/events';
import type { Office } from '../../state/event/admin';
import { Links, type Way } from '../share/ShareLinks';

function waysOf({ event, desk, token }: Office): Way[] {
  const page = `/events/${event.id}`;
  const { registration_invite: registration, audience_invite: audience } = desk;

  const ways: (Way | false)[] = [
    { title: 'The public page', text: 'Games, pairings and standings.', path: page },
    { title: 'Projector', text: 'Cycles through games and standings.', path: `${page}/projector` },
    registration !== null && {
      title: 'Registration',
      text: 'Teams enter themselves.',
      path: `${page}/register#invite=${registration}`,
    },
    audience !== null && {
      title: 'Audience',
      text: 'Sees both teams’ rooms in every game. Keep it from the teams.',
      path: `${page}#invite=${audience}`,
    },
    {
      title: 'Your own link',
      text: 'Keep a copy: it is your way back in from any device.',
      path: `${page}/desk#token=${token}`,
    },
  ];
  return ways.flatMap(way => way || []);
}

function Officials({ office }: { office: Office }) {
  const { event, desk } = office;
  const [made, setMade] = useState<{ name: string; token: string }>();
  const issue = async (name: string, step: EventStep) => {
    const token = (await office.act(step))?.token;
    if (token) setMade({ name, token });
  };
  const renew = ({ seat, name }: Official) =>
    confirmFirst({
      title: `Revoke ${seat === desk.you ? 'your own' : `${name}’s`} link?`,
      text: 'It stops working everywhere, and a new one takes its place.',
      verb: 'Revoke',
      run: async () => {
        const step = { do: 'revoke', link: { of: 'person', seat } } as const;
        if (seat !== desk.you) return issue(name, step);
        const renewing = events.act(event.id, office.token, { step });
        await office.attempt(renewing.then(({ token }) => token && keepEvent(event.id, { official: token })));
      },
    });
  const add = () =>
    confirmFirst({
      title: 'Add an arbiter',
      text: 'An arbiter sees every room, and can do all that the control room can. Teams, pairings and links stay yours.',
      verb: 'Add',
      mild: true,
      fields: [{ label: 'Name', required: true, maxLength: 80 }],
      run: name => issue(name, { do: 'add_arbiter', name }),
    });
  return (
    <section class="card stack">
      <h2>Officials</h2>
      <ul class="people">
        {desk.officials.map(official => (
          <li key={official.seat} class="row" aria-label={official.name}>
            <span class="grows">{official.name}</span>
            <Button onClick={() => renew(official)}>New link</Button>
            {official.seat !== desk.you && (
              <Button
                onClick={() =>
                  office.ask({ title: `Remove ${official.name}?`, verb: 'Remove' }, () => ({
                    do: 'remove',
                    seat: official.seat,
                  }))
                }
              >
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <Button onClick={add}>Add an arbiter</Button>
      </div>
      {made && (
        <Dialog title="An arbiter’s link" class="share" onClose={() => setMade(undefined)}>
          <Links
            ways={[
              {
                title: made.name,
                text: 'It is shown only this once.',
                path: `/events/${event.id}/desk#token=${made.token}`,
              },
            ]}
          />
        </Dialog>
      )}
    </section>
  );
}

function erase(office: Office): void {
  const { id, setup } = office.event;
  confirmFirst({
    title: 'Delete the event?',
    text: 'Its games, names and chat are removed from the server for good. Download the archive first if you may want them.',
    verb: 'Delete for good',
    fields: [{ label: `Type its name: ${setup.name}`, required: true }],
    run: async name => {
      if (name.trim() !== setup.name) return notify('That is not its name, so nothing was deleted.');
      if (!(await office.attempt(events.erase(id, office.token)))) return;
      keepEvent(id, { official: undefined, member: undefined });
      navigate('/');
    },
  });
}

export function Access({ office }: { office: Office }) {
  const open = office.desk.registration_invite !== null;
  const ways = waysOf(office);
  return (
    <>
      <section class="card stack">
        <Links key={ways.length} ways={ways} />
        {office.isOrganiser && (
          <div class="row wraps">
            <Button onClick={() => office.act({ do: 'registration', open: !open })}>
              {open ? 'Close registration' : 'Open registration'}
            </Button>
            <Button
              onClick={() =>
                office.ask(
                  {
                    title: 'Revoke the audience’s link?',
                    text: 'Those who came in by it are put out.',
                    verb: 'Revoke',
                  },
                  () => ({ do: 'revoke', link: { of: 'audience' } }),
                )
              }
            >
              Revoke the audience’s link
            </Button>
          </div>
        )}
      </section>
      {office.isOrganiser && (
        <>
          <Officials office={office} />
          <div class="row end">
            <Button onClick={() => erase(office)}>Delete the event</Button>
          </div>
        </>
      )}
    </>
  );
}
