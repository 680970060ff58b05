import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { eventDownloads } from '../features/event/downloads';
import { EventHeading } from '../features/event/EventHeading';
import { EventLoadError, StaleWarning } from '../features/event/EventLoadError';
import { StandingsCard } from '../features/event/StandingsCard';
import { Access } from '../features/event-admin/Access';
import { ControlRoom } from '../features/event-admin/ControlRoom';
import { NextRound } from '../features/event-admin/NextRound';
import { PairAgain } from '../features/event-admin/PairAgain';
import { Results } from '../features/event-admin/Results';
import { RoundHolds } from '../features/event-admin/RoundHolds';
import { Applicants, Teams } from '../features/event-admin/Teams';
import { useEventAdmin } from '../features/event-admin/useEventAdmin';
import { eventPath } from '../lib/api/events';
import { navigate } from '../lib/router';
import { formatTime } from '../lib/time';
import { download } from '../lib/ui/download';
import { useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Link, Page } from '../lib/ui/Page';
import { Tabs } from '../lib/ui/Tabs';
import { switchTheme } from '../lib/ui/theme';
import type { EventId } from '../protocol';
import { eventCredentials } from '../state/credentials/events';
import type { EventAdmin } from '../state/event/admin';
import { noticeSentence, noticeText } from '../state/game/notices';
import '../features/event/event.css';

const TABS = [
  { name: t`Round`, Tab: Round },
  { name: t`Results`, Tab: Results },
  { name: t`Teams`, Tab: Teams },
  { name: t`Links`, Tab: Access },
  { name: t({ message: 'Log', context: 'list of rulings' }), Tab: Log },
] as const;
const [ROUND_TAB] = TABS;

function Round({ admin }: { admin: EventAdmin }) {
  const { event } = admin;
  const round = event.rounds.at(-1);
  if (round && !round.over) return <ControlRoom admin={admin} round={round} />;
  const ending = admin.lastNotice('end_early');
  return (
    <>
      {event.finished ? (
        <p class="guide-note">
          {ending ? noticeSentence(ending) : t`All rounds have been played.`}{' '}
          {t`The exports and the report are in the ⋯ menu.`}
        </p>
      ) : (
        <NextRound admin={admin} />
      )}
      {round && <StandingsCard event={event} />}
    </>
  );
}

function Log({ admin: { view } }: { admin: EventAdmin }) {
  return (
    <ul class="card stack tight">
      {[...view.log].reverse().map(notice => (
        <li key={notice.line}>
          <small class="muted">{formatTime(notice.at)}</small> {noticeText(notice)}
        </li>
      ))}
      <li class="muted">
        {t`Rulings on the whole event are listed here. Those in one game are in its chat, and in the progress report.`}
      </li>
    </ul>
  );
}

export default function EventAdminPage({ id }: { id: EventId }) {
  const { admin, error } = useEventAdmin(id);
  const [tab, setTab] = useState(ROUND_TAB.name);
  const calls = admin?.view.health.flatMap(game => game.calls).length ?? 0;
  const title = admin?.event.setup.name ?? t`Desk`;
  useTitle(calls ? t`● A team calls – ${title} – Branchess` : t`${title} – Branchess`);
  if (!admin) return <EventLoadError error={error} />;

  const { Tab } = TABS.find(({ name }) => name === tab) ?? ROUND_TAB;
  const { club } = eventCredentials(id);
  const items = [
    Boolean(club) && { text: t`The public page`, run: () => navigate(`/events/${id}`) },
    { text: t`Projector mode`, run: () => open(`/events/${id}/projector`) },
    { text: t`Progress report`, run: () => navigate(`/events/${id}/report`) },
    ...eventDownloads(id, admin.token),
    admin.isOrganiser && {
      text: t`The whole event as an archive`,
      hint: t`For another server. It holds the teams’ chat and links.`,
      run: () => download(`${eventPath(id)}/archive`, 'event.branchess.jsonl', admin.token),
    },
    { text: t`Switch between light and dark`, run: switchTheme },
  ];
  const tools = (
    <nav class="tools" aria-label={t`Event`}>
      <Link to={club ? `/clubs/${club}/desk` : `/events/${id}`} class="button back">
        {club ? t`The club` : t`The public page`}
      </Link>
      <Menu label={t`Event menu`} items={items} />
    </nav>
  );
  return (
    <Page class="event" tools={tools}>
      <EventHeading event={admin.event} />
      <StaleWarning error={error} />
      <RoundHolds admin={admin} />
      <PairAgain admin={admin} />
      <Applicants admin={admin} />
      <Tabs
        names={TABS.map(({ name }) => name)}
        chosen={tab}
        onChoose={setTab}
        badge={name => name === ROUND_TAB.name && calls > 0 && <span class="tag needs-move">{calls}</span>}
      />
      <Tab admin={admin} />
    </Page>
  );
}
