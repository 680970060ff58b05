import '../../style/event.css';
import { useState } from 'preact/hooks';
import { noticeText } from '../../game/words';
import type { EventId, EventView } from '../../protocol';
import { useLoad, useTitle } from '../../ui/hooks';
import { Menu } from '../../ui/Menu';
import { Link, Page } from '../../ui/Page';
import { Tabs } from '../../ui/Tabs';
import { switchTheme } from '../../ui/theme';
import { events } from '../api';
import { exportsOf } from '../files';
import { Heading } from '../Heading';
import { eventKeys } from '../keys';
import { useSummons } from '../summons';
import { Stale, Unreachable } from '../Unreachable';
import { scoring, when } from '../words';
import { Bracket, CrossTable } from './CrossTable';
import { LiveGrid } from './LiveGrid';
import { Pairings } from './Pairings';
import { Standings } from './Standings';

export const REFRESH = 2_000;

export const StandingsCard = ({ event }: { event: EventView }) => (
  <section class="card stack">
    <Standings standings={event.standings} explains />
    <small class="muted">Press a team to see how its tie-breaks come about. {scoring(event.setup)}</small>
  </section>
);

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
  const { value: event, error } = useLoad(() => events.view(id), id, REFRESH);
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
