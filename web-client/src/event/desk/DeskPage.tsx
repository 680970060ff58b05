import '../../style/event.css';
import { useState } from 'preact/hooks';
import { noticeText } from '../../game/words';
import type { EventId } from '../../protocol';
import { navigate } from '../../router';
import { download } from '../../ui/download';
import { useTitle } from '../../ui/hooks';
import { Menu } from '../../ui/Menu';
import { Link, Page } from '../../ui/Page';
import { Tabs } from '../../ui/Tabs';
import { switchTheme } from '../../ui/theme';
import { eventPath } from '../api';
import { exportsOf } from '../files';
import { Heading } from '../Heading';
import { StandingsCard } from '../public/EventPage';
import { Stale, Unreachable } from '../Unreachable';
import { when } from '../words';
import { Access } from './Access';
import { ControlRoom } from './ControlRoom';
import { NextRound } from './NextRound';
import { type Office, useOffice } from './office';
import { Results } from './Results';
import { Applicants, Teams } from './Teams';

const TABS = { Round, Results, Teams, Links: Access, Log };

function Round({ office }: { office: Office }) {
  const { event } = office;
  const round = event.rounds.at(-1);
  if (round && !round.over) return <ControlRoom office={office} round={round} />;
  return (
    <>
      {event.finished ? (
        <p class="guide-note">All rounds have been played. The exports and the report are in the ⋯ menu.</p>
      ) : (
        <NextRound office={office} />
      )}
      {round && <StandingsCard event={event} />}
    </>
  );
}

function Log({ office: { desk } }: { office: Office }) {
  return (
    <ul class="card stack tight">
      {[...desk.log].reverse().map(notice => (
        <li key={notice.line}>
          <small class="muted">{when(notice.at)}</small> {noticeText(notice)}
        </li>
      ))}
      <li class="muted">
        Rulings on the whole event are listed here. Those in one game are in its chat, and in the progress report.
      </li>
    </ul>
  );
}

export function DeskPage({ id }: { id: EventId }) {
  const { office, error } = useOffice(id);
  const [tab, setTab] = useState('Round');
  const calls = office?.desk.health.flatMap(game => game.calls).length ?? 0;
  useTitle(`${calls ? '● A team calls – ' : ''}${office?.event.setup.name ?? 'Desk'} – Branchess`);
  if (!office) return <Unreachable error={error} />;

  const Tab = TABS[tab as keyof typeof TABS];
  const items = [
    { text: 'Projector mode', run: () => open(`/events/${id}/projector`) },
    { text: 'Progress report', run: () => navigate(`/events/${id}/report`) },
    ...exportsOf(id, office.token),
    office.isOrganiser && {
      text: 'The whole event as an archive',
      hint: 'For another server. It holds the teams’ chat and links.',
      run: () => download(`${eventPath(id)}/archive`, 'event.branchess.jsonl', office.token),
    },
    { text: 'Switch between light and dark', run: switchTheme },
  ];
  const tools = (
    <nav class="tools" aria-label="Event">
      <Link to={`/events/${id}`} class="button back">
        The public page
      </Link>
      <Menu label="Event menu" items={items} />
    </nav>
  );
  return (
    <Page class="event" tools={tools}>
      <Heading event={office.event} />
      <Stale error={error} />
      <Applicants office={office} />
      <Tabs
        names={Object.keys(TABS)}
        chosen={tab}
        onChoose={setTab}
        badge={name => name === 'Round' && calls > 0 && <span class="tag needs-move">{calls}</span>}
      />
      <Tab office={office} />
    </Page>
  );
}
