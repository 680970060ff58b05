/** Every member's progress for the organiser, and with `?member=` one's own. */

import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { ProgressTable } from '../features/club/ProgressTable';
import { openEventDesk } from '../features/club-admin/TodaysEvent';
import { clubApi, clubPath } from '../lib/api/clubs';
import { messageOf } from '../lib/api/request';
import { navigate, query } from '../lib/router';
import { formatDate } from '../lib/time';
import { Button } from '../lib/ui/Button';
import { download } from '../lib/ui/download';
import { FormError } from '../lib/ui/fields';
import { useChange, useLoad, useRequest, useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { useDateRange } from '../lib/ui/useDateRange';
import type { ClubEvent, ClubId, ClubProgress } from '../protocol';
import { enterEvent } from '../state/club/device';
import { clubCredentials } from '../state/credentials/clubs';
import { eventCredentials, saveMember } from '../state/credentials/events';

/** While the engine has games to go through. */
const REFRESH = 3_000;

function Report({ progress, onOpen }: { progress: ClubProgress; onOpen(event: ClubEvent): void }) {
  const { club: name, unreviewed, events } = progress;
  const [firstDay, lastDay] = [formatDate(progress.from), formatDate(progress.to)];
  return (
    <section class="card stack">
      <h1>{t`${name}: ${firstDay} to ${lastDay}`}</h1>
      {unreviewed > 0 && (
        <p class="warning" role="status">
          {plural(unreviewed, {
            one: 'The mistakes of # game are still being counted. Keep this page open.',
            other: 'The mistakes of # games are still being counted. Keep this page open.',
          })}
        </p>
      )}
      <ProgressTable progress={progress} />
      <small class="muted">
        {t`Mistakes are those of the whole team. Strength starts at 1000, follows the team’s results, and is only as sure as its ± says: a few games tell little.`}
      </small>
      <h2>{t`Events`}</h2>
      {events.length === 0 && <p class="muted">{t`None in these days.`}</p>}
      <ul>
        {events.map(event => (
          <li key={event.id} class="row wraps">
            <span class="muted">{formatDate(event.at)}</span>
            <Button class="link" onClick={() => onOpen(event)}>
              {event.name}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function ClubProgressPage({ id }: { id: ClubId }) {
  const { organiser, members = [] } = clubCredentials(id);
  const own =
    members.find(({ member }) => String(member) === query.value.get('member')) ?? (organiser ? undefined : members[0]);
  const token = own?.token ?? organiser ?? '';
  const { from, to, fields } = useDateRange();
  const [isWaiting, setWaiting] = useState(true);
  const { value: progress, error } = useLoad(
    () => clubApi.progress(id, token || 'none', from, to),
    `${from} ${to} ${token}`,
    isWaiting ? REFRESH : undefined,
  );
  useChange(progress?.unreviewed, unreviewed => setWaiting(unreviewed !== 0));
  const request = useRequest();
  useTitle(t`Progress – Branchess`);

  const open = (event: ClubEvent) =>
    request.run(async () => {
      if (!own) return openEventDesk(id, event, token);
      // Those who share the device keep their seats.
      const seat = eventCredentials(event.id).sharers?.find(sharer => sharer.token === token);
      if (seat) saveMember(event.id, seat);
      else await enterEvent(id, event, [own]);
      navigate(`/events/${event.id}`);
    });
  const save = (ending: string) => () =>
    download(`${clubPath(id)}/progress.${ending}?from=${from}&to=${to}`, `progress.${ending}`, token);
  const items = [
    { text: t`Download for Excel`, run: save('xlsx') },
    { text: t`Download as CSV`, run: save('csv') },
  ];
  const tools = (
    <PrintTools back={t`The club`} to={`/clubs/${id}${own ? '' : '/desk'}`}>
      <Menu label={t`Downloads`} items={items} />
    </PrintTools>
  );
  return (
    <Page class="printable" tools={tools}>
      {fields}
      <FormError text={request.error} />
      {error ? <p class="warning">{messageOf(error)}</p> : progress && <Report progress={progress} onOpen={open} />}
    </Page>
  );
}
