import { t } from '@lingui/core/macro';
import { EventLoadError } from '../features/event/EventLoadError';
import { useEventAdmin } from '../features/event-admin/useEventAdmin';
import { Cards } from '../features/share/Cards';
import { OriginPicker, useOrigin } from '../features/share/ShareLinks';
import { useTitle } from '../lib/ui/hooks';
import { MessagePage, Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { EventId } from '../protocol';

/** A printable card for each team, with its QR code and its code for typing. */
export default function TeamCardsPage({ id }: { id: EventId }) {
  const { admin, error } = useEventAdmin(id);
  const choice = useOrigin();
  useTitle(t`Team cards – Branchess`);
  if (!admin || !choice) return <EventLoadError error={error} />;
  if (!admin.isOrganiser)
    return (
      <MessagePage
        title={t`Team cards`}
      >{t`They hold the teams’ links, so only the organiser prints them.`}</MessagePage>
    );

  const { event, view } = admin;
  const cards = view.teams.flatMap(({ invite, code, members }, team) => {
    const { name = '', withdrawn } = event.teams[team] ?? {};
    const names = members.flatMap(({ name, applicant, captain }) =>
      applicant ? [] : captain ? t`${name} (captain)` : name,
    );
    const path = `/events/${id}/team#invite=${invite}`;
    return withdrawn ? [] : { above: event.setup.name, name, below: names.join(' · '), path, code: code ?? '' };
  });
  return (
    <Page class="printable" tools={<PrintTools back={t`The desk`} to={`/events/${id}/desk`} />}>
      <div class="stack unprinted">
        <h1>{t`Team cards`}</h1>
        <p>{t`Give each team its own. If this computer’s address changes, the code still works at the new one.`}</p>
        <OriginPicker {...choice} />
      </div>
      <Cards origin={choice.origin} cards={cards} />
    </Page>
  );
}
