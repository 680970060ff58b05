/** The Links tab: the event's links, its officials, and the button that deletes it. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { eventApi } from '../../lib/api/events';
import { confirmFirst } from '../../lib/confirm';
import { givenName } from '../../lib/language/server';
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
    { title: t`The public page`, text: t`Games, pairings and standings.`, path: page },
    { title: t`Projector`, text: t`Cycles through games and standings.`, path: `${page}/projector` },
    registration !== null && {
      title: t`Registration`,
      text: t`Teams enter themselves.`,
      path: `${page}/register#invite=${registration}`,
    },
    audience !== null && {
      title: t`Audience`,
      text: t`Sees both teams’ rooms in every game. Keep it from the teams.`,
      path: `${page}#invite=${audience}`,
    },
    {
      title: t`Your own link`,
      text: t`Keep a copy: it is your way back in from any device.`,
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
      title: seat === view.you ? t`Revoke your own link?` : t`Revoke ${name}’s link?`,
      text: t`It stops working everywhere, and a new one takes its place.`,
      verb: t`Revoke`,
      run: async () => {
        const step = { do: 'revoke', link: { of: 'person', seat } } as const;
        if (seat !== view.you) return issue(name, step);
        const renewing = eventApi.act(event.id, admin.token, { step });
        await admin.attempt(renewing.then(({ token }) => token && saveEvent(event.id, { official: token })));
      },
    });
  const add = () =>
    confirmFirst({
      title: t`Add an arbiter`,
      text: t`An arbiter sees every room, and can do all that the control room can. Teams, pairings and links stay yours.`,
      verb: t`Add`,
      reversible: true,
      fields: [{ label: t({ message: 'Name', context: 'of a person' }), required: true, maxLength: 80 }],
      run: name => issue(name, { do: 'add_arbiter', name }),
    });
  return (
    <section class="card stack">
      <h2>{t`Officials`}</h2>
      <ul class="people">
        {view.officials.map(official => (
          <li key={official.seat} class="row" aria-label={givenName(official.name)}>
            <span class="grows">{givenName(official.name)}</span>
            <Button onClick={() => renew(official)}>{t`New link`}</Button>
            {official.seat !== view.you && (
              <Button
                onClick={() =>
                  admin.confirm({ title: t`Remove ${official.name}?`, verb: t`Remove` }, () => ({
                    do: 'remove',
                    seat: official.seat,
                  }))
                }
              >
                {t`Remove`}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <Button onClick={add}>{t`Add an arbiter`}</Button>
      </div>
      {made && (
        <Dialog title={t`An arbiter’s link`} class="share" onClose={() => setMade(undefined)}>
          <ShareLinks
            links={[
              {
                title: made.name,
                text: t`It is shown only this once.`,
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
    title: t`Delete the event?`,
    text: t`Its games, names and chat are removed from the server for good. Download the archive first if you may want them.`,
    verb: t`Delete for good`,
    fields: [{ label: t`Type its name: ${setup.name}`, required: true }],
    run: async name => {
      if (name.trim() !== setup.name) return showToast(t`That is not its name, so nothing was deleted.`);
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
              {open ? t`Close registration` : t`Open registration`}
            </Button>
            <Button
              onClick={() =>
                admin.confirm(
                  {
                    title: t`Revoke the audience’s link?`,
                    text: t`Those who came in by it are put out.`,
                    verb: t`Revoke`,
                  },
                  () => ({ do: 'revoke', link: { of: 'audience' } }),
                )
              }
            >
              {t`Revoke the audience’s link`}
            </Button>
          </div>
        )}
      </section>
      {admin.isOrganiser && (
        <>
          <Officials admin={admin} />
          <div class="row end">
            <Button onClick={() => confirmDelete(admin)}>{t`Delete the event`}</Button>
          </div>
        </>
      )}
    </>
  );
}
