import { useState } from 'preact/hooks';
import { Bracket, CrossTable } from '../features/event/CrossTable';
import { exportsOf } from '../features/event/downloads';
import { Heading } from '../features/event/EventHeading';
import { Stale, Unreachable } from '../features/event/EventLoadError';
import { LiveGrid } from '../features/event/LiveGrid';
import { Pairings } from '../features/event/Pairings';
import { StandingsCard } from '../features/event/StandingsCard';
import { usePublicEvent } from '../features/event/usePublicEvent';
import { useSummons } from '../features/join/autoJoin';
import { when } from '../lib/time';
import { useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Link, Page } from '../lib/ui/Page';
import { Tabs } from '../lib/ui/Tabs';
import { switchTheme } from '../lib/ui/theme';
import type { EventId, EventView } from '../protocol';
import { eventKeys } from '../state/credentials/events';
import { scoring } from '../state/event/text';
import { noticeText } from '../state/game/text';
import '../features/event/event.css';

const Members = ({ event }: { event: EventView }) => (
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

export function EventPage({ id }: { id: EventId }) {
  const { value: event, error } = usePublicEvent(id);
  const [chosen, choose] = useState<string>();
  useSummons(id);
  useTitle(`${event?.setup.name ?? 'Event'} – Branchess`);
  if (!event) return <Unreachable error={error} />;

  const overview = event.setup.scheme.format === 'knockout' ? 'Bracket' : 'Cross-table';
  const tab = chosen ?? (event.finished || event.rounds.length === 0 ? 'Standings' : 'Games');
  const [{ official, member }, latest] = [eventKeys(id), event.announcements.at(-1)];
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
          ...exportsOf(id),
          { text: 'Switch between light and dark', run: switchTheme },
        ]}
      />
    </nav>
  );
  return (
    <Page class="event" tools={tools}>
      <Heading event={event} />
      <Stale error={error} />
      {latest && (
        <p class="guide-note">
          {when(latest.at)} · {noticeText(latest)}
        </p>
      )}
      <Tabs
        names={['Games', 'Pairings', overview, 'Standings', ...(event.setup.show_members ? ['Teams'] : [])]}
        chosen={tab}
        onChoose={choose}
      />
      {tab === 'Games' && <LiveGrid tables={event.tables} />}
      {tab === 'Pairings' && <Pairings event={event} />}
      {tab === overview && (
        <section class="card stack">
          {tab === 'Bracket' ? <Bracket event={event} /> : <CrossTable event={event} />}
          <small class="muted">{scoring(event.setup)}</small>
        </section>
      )}
      {tab === 'Standings' && <StandingsCard event={event} />}
      {tab === 'Teams' && <Members event={event} />}
    </Page>
  );
}
