import { Unreachable } from '../features/event/EventLoadError';
import { useOffice } from '../features/event-admin/useEventAdmin';
import { OriginChoice, useOrigin } from '../features/share/ShareLinks';
import { useTitle } from '../lib/ui/hooks';
import { Message, Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { QrCode } from '../lib/ui/QrCode';
import type { EventId } from '../protocol';
import { spelled } from '../state/event/text';
import './TeamCardsPage.css';

/** One for each team, to be cut apart. */
export function Cards({ id }: { id: EventId }) {
  const { office, error } = useOffice(id);
  const choice = useOrigin();
  useTitle('Team cards – Branchess');
  if (!office || !choice) return <Unreachable error={error} />;
  if (!office.isOrganiser)
    return <Message title="Team cards">They hold the teams’ links, so only the organiser prints them.</Message>;

  const { event, desk } = office;
  return (
    <Page class="paper" tools={<PrintTools back="The desk" to={`/events/${id}/desk`} />}>
      <div class="stack unprinted">
        <h1>Team cards</h1>
        <p>Give each team its own. If this computer’s address changes, the code still works at the new one.</p>
        <OriginChoice {...choice} />
      </div>
      <div class="team-cards">
        {desk.teams.map(({ invite, code, members }, team) => {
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
                      .flatMap(member => (member.applicant ? [] : member.name + (member.captain ? ' (captain)' : '')))
                      .join(' · ')}
                  </small>
                  <p>
                    Scan this, or go to <b>{choice.origin.replace('http://', '')}/join</b> and type
                  </p>
                  <code>{spelled(code ?? '')}</code>
                </figcaption>
              </figure>
            )
          );
        })}
      </div>
    </Page>
  );
}
