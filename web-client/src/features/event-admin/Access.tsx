/** The Links tab: the event's links, its officials, and the button that deletes it. */

import { useState } from 'preact/hooks';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { eventApi } from '../../lib/api/events';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import type { EventStep, Official } from '../../protocol';
import { saveEvent } from '../../state/credentials/events';
import type { EventAdmin } from '../../state/event/admin';
import { type ShareLink, ShareLinks } from '../share/ShareLinks';

function eventLinks({ event, view, token }: EventAdmin): ShareLink[] {
  const page = `/events/${event.id}`;
  const { registration_invite: registration, audience_invite: audience } = view;

  const links: (ShareLink | false)[] = [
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
  return links.flatMap(item => item || []);
}

function Officials({ admin }: { admin: EventAdmin }) {
  const { event, view } = admin;
  const [made, setMade] = useState<{ name: string; token: string }>();
  const issue = async (name: string, step: EventStep) => {
    const token = (await admin.act(step))?.token;
    if (token) setMade({ name, token });
  };
  const renew = ({ seat, name }: Official) =>
    confirmFirst({
      title: `Revoke ${seat === view.you ? 'your own' : `${name}’s`} link?`,
      text: 'It stops working everywhere, and a new one takes its place.',
      verb: 'Revoke',
      run: async () => {
        const step = { do: 'revoke', link: { of: 'person', seat } } as const;
        if (seat !== view.you) return issue(name, step);
        const renewing = eventApi.act(event.id, admin.token, { step });
        await admin.attempt(renewing.then(({ token }) => token && saveEvent(event.id, { official: token })));
      },
    });
  const add = () =>
    confirmFirst({
      title: 'Add an arbiter',
      text: 'An arbiter sees every room, and can do all that the control room can. Teams, pairings and links stay yours.',
      verb: 'Add',
      reversible: true,
      fields: [{ label: 'Name', required: true, maxLength: 80 }],
      run: name => issue(name, { do: 'add_arbiter', name }),
    });
  return (
    <section class="card stack">
      <h2>Officials</h2>
      <ul class="people">
        {view.officials.map(official => (
          <li key={official.seat} class="row" aria-label={official.name}>
            <span class="grows">{official.name}</span>
            <Button onClick={() => renew(official)}>New link</Button>
            {official.seat !== view.you && (
              <Button
                onClick={() =>
                  admin.confirm({ title: `Remove ${official.name}?`, verb: 'Remove' }, () => ({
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
          <ShareLinks
            links={[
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

function confirmDelete(admin: EventAdmin): void {
  const { id, setup } = admin.event;
  confirmFirst({
    title: 'Delete the event?',
    text: 'Its games, names and chat are removed from the server for good. Download the archive first if you may want them.',
    verb: 'Delete for good',
    fields: [{ label: `Type its name: ${setup.name}`, required: true }],
    run: async name => {
      if (name.trim() !== setup.name) return showToast('That is not its name, so nothing was deleted.');
      if (!(await admin.attempt(eventAdminApi.delete(id, admin.token)))) return;
      saveEvent(id, { official: undefined, member: undefined });
      navigate('/');
    },
  });
}

export function Access({ admin }: { admin: EventAdmin }) {
  const open = admin.view.registration_invite !== null;
  const links = eventLinks(admin);
  return (
    <>
      <section class="card stack">
        <ShareLinks key={links.length} links={links} />
        {admin.isOrganiser && (
          <div class="row wraps">
            <Button onClick={() => admin.act({ do: 'registration', open: !open })}>
              {open ? 'Close registration' : 'Open registration'}
            </Button>
            <Button
              onClick={() =>
                admin.confirm(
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
      {admin.isOrganiser && (
        <>
          <Officials admin={admin} />
          <div class="row end">
            <Button onClick={() => confirmDelete(admin)}>Delete the event</Button>
          </div>
        </>
      )}
    </>
  );
}
