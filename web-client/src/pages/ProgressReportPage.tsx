import { plural, t } from '@lingui/core/macro';
import { EventLoadError } from '../features/event/EventLoadError';
import { Standings } from '../features/event/Standings';
import { useEventAdmin } from '../features/event-admin/useEventAdmin';
import { eventAdminApi } from '../lib/api/eventAdmin';
import { messageOf } from '../lib/api/request';
import { formatDate } from '../lib/time';
import { useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { Table } from '../lib/ui/Table';
import { useDateRange } from '../lib/ui/useDateRange';
import type { EventId, IncidentPlace, ProgressReport, ResultRow } from '../protocol';
import { noticeText } from '../state/game/notices';
import { resultScore } from '../state/game/result';

const day = (at: number) => formatDate(at).replaceAll(' ', '\u00a0');
const teams = ({ names: { white, black } }: ResultRow) => t`${white} v ${black}`;
const describePlace = ({ round, names: { white, black } }: IncidentPlace) => t`Round ${round}, ${white} v ${black}`;

const describeProgress = (played: number, due: number, overdue: number) =>
  t`${plural(played, { one: '# game', other: '# games' })} played and ${due} due, of which ${overdue} overdue.`;

function Body({ report: { name, from, to, played, due, problems, standings } }: { report: ProgressReport }) {
  const isLate = ({ deadline }: ResultRow) => deadline !== null && deadline < Math.min(to, Date.now());
  const describeDeadline = (line: ResultRow) => {
    if (!line.deadline) return t({ message: 'None', context: 'deadline' });
    const date = day(line.deadline);
    return isLate(line) ? t`${date}, overdue` : date;
  };
  const [firstDay, lastDay] = [day(from), day(to)];
  return (
    <section class="card stack">
      <h1>{t`${name}: ${firstDay} to ${lastDay}`}</h1>
      <p>{describeProgress(played.length, due.length, due.filter(isLate).length)}</p>
      <h2>{t`Standings on ${lastDay}`}</h2>
      <Standings standings={standings} />
      <h2>{t`Games played`}</h2>
      <Table
        label={t`Games played`}
        headings={[t`Date`, t`Round`, t`Game`, t`Score`]}
        textColumns={[0, 1, 2]}
        empty={t`None in these days.`}
        rows={played.map(line => {
          const { ended, result } = line.game;
          return [day(ended ?? 0), line.round, teams(line), result && resultScore(result)];
        })}
      />
      <h2>{t`Games due`}</h2>
      <Table
        label={t`Games due`}
        headings={[t`Round`, t`Game`, t`Deadline`]}
        textColumns={[0, 1, 2]}
        empty={t`None.`}
        rows={due.map(line => [line.round, teams(line), describeDeadline(line)])}
      />
      <h2>{t`Problems`}</h2>
      <Table
        label={t`Problems`}
        headings={[t`Date`, t`Where`, t`What`]}
        textColumns={[0, 1, 2]}
        empty={t`No rulings and no calls.`}
        rows={problems.map(({ place, notice }) => [
          day(notice.at),
          place ? describePlace(place) : t`The event`,
          noticeText(notice),
        ])}
      />
    </section>
  );
}

export default function ProgressReportPage({ id }: { id: EventId }) {
  const { admin, error } = useEventAdmin(id);
  const { from, to, fields } = useDateRange();
  const report = useLoadWithRetry(
    async () => admin && eventAdminApi.report(id, admin.token, from, to),
    `${from} ${to} ${admin?.token}`,
  );
  useTitle(t`Progress report – Branchess`);
  if (!admin) return <EventLoadError error={error} />;

  return (
    <Page class="printable" tools={<PrintTools back={t`The desk`} to={`/events/${id}/desk`} />}>
      {fields}
      {report.error ? <p class="warning">{messageOf(report.error)}</p> : report.value && <Body report={report.value} />}
    </Page>
  );
}
