import { t } from '@lingui/core/macro';
import { EventLoadError } from '../features/event/EventLoadError';
import { useEventAdmin } from '../features/event-admin/useEventAdmin';
import { OriginPicker, useOrigin } from '../features/share/ShareLinks';
import { useTitle } from '../lib/ui/hooks';
import { MessagePage, Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { QrCode } from '../lib/ui/QrCode';
import { withParts } from '../lib/ui/withParts';
import type { EventId } from '../protocol';
import { formatTeamCode } from '../state/event/text';
import './TeamCardsPage.css';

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
  const address = `${choice.origin.replace('http://', '')}/join`;
  return (
    <Page class="printable" tools={<PrintTools back={t`The desk`} to={`/events/${id}/desk`} />}>
      <div class="stack unprinted">
        <h1>{t`Team cards`}</h1>
        <p>{t`Give each team its own. If this computer’s address changes, the code still works at the new one.`}</p>
        <OriginPicker {...choice} />
      </div>
      <div class="team-cards">
        {view.teams.map(({ invite, code, members }, team) => {
          const { name, withdrawn } = event.teams[team] ?? {};
          return (
            !withdrawn && (
              <figure key={team} aria-label={name}>
                <QrCode link={`${choice.origin}/events/${id}/team#invite=${invite}`} />
                <figcaption class="stack tight">
                  <small>{event.setup.name}</small>
                  <h2>{name}</h2>
                  <small>
                    {members
                      .flatMap(({ name, applicant, captain }) =>
                        applicant ? [] : captain ? t`${name} (captain)` : name,
                      )
                      .join(' · ')}
                  </small>
                  <p>
                    {withParts(
                      { address: <b>{address}</b> },
                      ({ address }) => t`Scan this, or go to ${address} and type`,
                    )}
                  </p>
                  <code>{formatTeamCode(code ?? '')}</code>
                </figcaption>
              </figure>
            )
          );
        })}
      </div>
    </Page>
  );
}
