import { useState } from 'preact/hooks';
import { EventLoadError } from '../features/event/EventLoadError';
import { Standings } from '../features/event/Standings';
import { useEventAdmin } from '../features/event-admin/useEventAdmin';
import { eventAdminApi } from '../lib/api/eventAdmin';
import { messageOf } from '../lib/api/request';
import { count } from '../lib/text';
import { toLocalInputValue } from '../lib/time';
import { useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { Table } from '../lib/ui/Table';
import type { EventId, ProgressReport, ResultRow } from '../protocol';
import { resultScore } from '../state/game/result';
import { noticeText } from '../state/game/text';

const DAY = 24 * 3_600_000;
const day = (at: number) => new Date(at).toLocaleDateString([], { dateStyle: 'medium' }).replaceAll(' ', '\u00a0');
const teams = ({ names }: ResultRow) => `${names.white} v ${names.black}`;

function Body({ report: { name, from, to, played, due, problems, standings } }: { report: ProgressReport }) {
  const isLate = ({ deadline }: ResultRow) => deadline !== null && deadline < Math.min(to, Date.now());
  return (
    <section class="card stack">
      <h1>
        {name}: {day(from)} to {day(to)}
      </h1>
      <p>
        {count(played.length, 'game')} played and {due.length} due, of which {due.filter(isLate).length} overdue.
      </p>
      <h2>Standings on {day(to)}</h2>
      <Standings standings={standings} />
      <h2>Games played</h2>
      <Table
        label="Games played"
        headings={['Date', 'Round', 'Game', 'Score']}
        textColumns={[0, 1, 2]}
        empty="None in these days."
        rows={played.map(line => {
          const { ended, result } = line.game;
          return [day(ended ?? 0), line.round, teams(line), result && resultScore(result)];
        })}
      />
      <h2>Games due</h2>
      <Table
        label="Games due"
        headings={['Round', 'Game', 'Deadline']}
        textColumns={[0, 1, 2]}
        empty="None."
        rows={due.map(line => [
          line.round,
          teams(line),
          line.deadline ? `${day(line.deadline)}${isLate(line) ? ', overdue' : ''}` : 'None',
        ])}
      />
      <h2>Problems</h2>
      <Table
        label="Problems"
        headings={['Date', 'Where', 'What']}
        textColumns={[0, 1, 2]}
        empty="No rulings and no calls."
        rows={problems.map(({ game, notice }) => [day(notice.at), game ?? 'The event', noticeText(notice)])}
      />
    </section>
  );
}

export default function ProgressReportPage({ id }: { id: EventId }) {
  const { admin, error } = useEventAdmin(id);
  const [range, setRange] = useState({
    from: toLocalInputValue(Date.now() - 13 * DAY).slice(0, 10),
    to: toLocalInputValue(Date.now()).slice(0, 10),
  });
  const [from, to] = [new Date(`${range.from}T00:00`).getTime(), new Date(`${range.to}T23:59:59.999`).getTime()];
  const report = useLoadWithRetry(
    async () => admin && eventAdminApi.report(id, admin.token, from, to),
    `${from} ${to} ${admin?.token}`,
  );
  useTitle('Progress report – Branchess');
  if (!admin) return <EventLoadError error={error} />;

  const field = (end: 'from' | 'to', label: string) => (
    <label>
      {label}
      <input
        type="date"
        min="2001-01-01"
        defaultValue={range[end]}
        onChange={({ currentTarget: input }) =>
          input.value && input.validity.valid && setRange({ ...range, [end]: input.value })
        }
      />
    </label>
  );
  return (
    <Page class="printable" tools={<PrintTools back="The desk" to={`/events/${id}/desk`} />}>
      <div class="row unprinted">
        {field('from', 'From')}
        {field('to', 'To')}
      </div>
      {report.error ? <p class="warning">{messageOf(report.error)}</p> : report.value && <Body report={report.value} />}
    </Page>
  );
}
