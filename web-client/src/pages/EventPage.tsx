import { t } from '@lingui/core/macro';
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
import { noticeText } from '../state/game/notices';
import '../features/event/event.css';

const TABS = {
  games: t`Games`,
  pairings: t`Pairings`,
  bracket: t`Bracket`,
  crossTable: t`Cross-table`,
  standings: t`Standings`,
  teams: t`Teams`,
};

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
  const title = event?.setup.name ?? t`Event`;
  useTitle(t`${title} – Branchess`);
  if (!event) return <EventLoadError error={error} />;

  const overview = event.setup.scheme.format === 'knockout' ? TABS.bracket : TABS.crossTable;
  const tab = chosen ?? (event.finished || event.rounds.length === 0 ? TABS.standings : TABS.games);
  const [{ official, member }, latest] = [eventCredentials(id), event.announcements.at(-1)];
  const next = membership?.home && whyNoGame(membership.home);
  const tools = (
    <nav class="tools" aria-label={t`Event`}>
      {(official || member) && (
        <Link to={`/events/${id}/${official ? 'desk' : 'team'}`} class="button back">
          {official ? t`Your desk` : t`Your team`}
        </Link>
      )}
      <Menu
        label={t`Event menu`}
        items={[
          {
            text: t`Projector mode`,
            hint: t`Cycles through games and standings.`,
            run: () => open(`/events/${id}/projector`),
          },
          ...eventDownloads(id),
          { text: t`Switch between light and dark`, run: switchTheme },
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
          names={[
            TABS.games,
            TABS.pairings,
            overview,
            TABS.standings,
            ...(event.setup.show_members ? [TABS.teams] : []),
          ]}
          chosen={tab}
          onChoose={choose}
        />
        {tab === TABS.games && <Games id={id} />}
        {tab === TABS.pairings && <Pairings event={event} />}
        {tab === overview && (
          <section class="card stack">
            {tab === TABS.bracket ? <Bracket event={event} /> : <CrossTable event={event} />}
            <small class="muted">{describeScoring(event.setup)}</small>
          </section>
        )}
        {tab === TABS.standings && <StandingsCard event={event} />}
        {tab === TABS.teams && <TeamList event={event} />}
      </Page>
      <MemberBar event={id} membership={membership} />
    </>
  );
}
