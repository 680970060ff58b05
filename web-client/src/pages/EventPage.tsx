import { useState } from 'preact/hooks';
import { Bracket, CrossTable } from '../features/event/CrossTable';
import { eventDownloads } from '../features/event/downloads';
import { EventHeading } from '../features/event/EventHeading';
import { EventLoadError, StaleWarning } from '../features/event/EventLoadError';
import { LiveGrid } from '../features/event/LiveGrid';
import { Pairings } from '../features/event/Pairings';
import { StandingsCard } from '../features/event/StandingsCard';
import { usePublicEvent, useTables } from '../features/event/usePublicEvent';
import { MemberBar } from '../features/membership/MemberBar';
import { useMembership } from '../features/membership/membership';
import { formatTime } from '../lib/time';
import { useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Link, Page } from '../lib/ui/Page';
import { Tabs } from '../lib/ui/Tabs';
import { switchTheme } from '../lib/ui/theme';
import type { EventId, EventView } from '../protocol';
import { eventCredentials } from '../state/credentials/events';
import { whyNoGame } from '../state/event/place';
import { describeScoring, whyPaused } from '../state/event/text';
import { noticeText } from '../state/game/text';
import '../features/event/event.css';

const TeamList = ({ event }: { event: EventView }) => (
  <ul class="card stack tight">
    {event.teams
      .filter(team => !team.withdrawn)
      .map(({ name, members }) => (
        <li key={name}>
          <b>{name}</b> <span class="muted">{members.join(' · ')}</span>
        </li>
      ))}
  </ul>
);

function Games({ id }: { id: EventId }) {
  const { value: tables, error } = useTables(id);
  return tables ? <LiveGrid tables={tables} /> : <StaleWarning error={error} />;
}

export default function EventPage({ id }: { id: EventId }) {
  const { value: event, error } = usePublicEvent(id);
  const [chosen, choose] = useState<string>();
  const membership = useMembership(id);
  useTitle(`${event?.setup.name ?? 'Event'} – Branchess`);
  if (!event) return <EventLoadError error={error} />;

  const overview = event.setup.scheme.format === 'knockout' ? 'Bracket' : 'Cross-table';
  const tab = chosen ?? (event.finished || event.rounds.length === 0 ? 'Standings' : 'Games');
  const [{ official, member }, latest] = [eventCredentials(id), event.announcements.at(-1)];
  const next = membership?.home && whyNoGame(membership.home);
  const tools = (
    <nav class="tools" aria-label="Event">
      {(official || member) && (
        <Link to={`/events/${id}/${official ? 'desk' : 'team'}`} class="button back">
          {official ? 'Your desk' : 'Your team'}
        </Link>
      )}
      <Menu
        label="Event menu"
        items={[
          {
            text: 'Projector mode',
            hint: 'Cycles through games and standings.',
            run: () => open(`/events/${id}/projector`),
          },
          ...eventDownloads(id),
          { text: 'Switch between light and dark', run: switchTheme },
        ]}
      />
    </nav>
  );
  return (
    <>
      <Page class="event" tools={tools}>
        <EventHeading event={event} />
        <StaleWarning error={error} />
        {event.paused && <p class="warning">{whyPaused(event)}</p>}
        {next && (
          <p class="warning" role="status">
            {next}
          </p>
        )}
        {latest && (
          <p class="guide-note">
            {formatTime(latest.at)} · {noticeText(latest)}
          </p>
        )}
        <Tabs
          names={['Games', 'Pairings', overview, 'Standings', ...(event.setup.show_members ? ['Teams'] : [])]}
          chosen={tab}
          onChoose={choose}
        />
        {tab === 'Games' && <Games id={id} />}
        {tab === 'Pairings' && <Pairings event={event} />}
        {tab === overview && (
          <section class="card stack">
            {tab === 'Bracket' ? <Bracket event={event} /> : <CrossTable event={event} />}
            <small class="muted">{describeScoring(event.setup)}</small>
          </section>
        )}
        {tab === 'Standings' && <StandingsCard event={event} />}
        {tab === 'Teams' && <TeamList event={event} />}
      </Page>
      <MemberBar event={id} membership={membership} />
    </>
  );
}
