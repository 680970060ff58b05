import { useState } from 'preact/hooks';
import { Unreachable } from '../features/event/EventLoadError';
import { Standings } from '../features/event/Standings';
import { useOffice } from '../features/event-admin/useEventAdmin';
import { events } from '../lib/api/events';
import { messageOf } from '../lib/api/request';
import { count, points } from '../lib/text';
import { local } from '../lib/time';
import { usePersistentLoad, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import { Table } from '../lib/ui/Table';
import type { EventId, GameLine, ProgressReport } from '../protocol';
import { noticeText } from '../state/game/text';

const DAY = 24 * 3_600_000;
const day = (at: number) => new Date(at).toLocaleDateString([], { dateStyle: 'medium' }).replaceAll(' ', '\u00a0');
const teams = ({ names }: GameLine) => `${names.white} v ${names.black}`;

function Body({ report: { name, from, to, played, due, problems, standings } }: { report: ProgressReport }) {
  const isLate = ({ deadline }: GameLine) => deadline !== null && deadline < Math.min(to, Date.now());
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
        words={[0, 1, 2]}
        empty="None in these days."
        rows={played.map(line => {
          const { ended, score, corrected } = line.game;
          return [
            day(ended ?? 0),
            line.round,
            teams(line),
            `${score && `${points(score.white)} : ${points(score.black)}`}${corrected ? ' (corrected)' : ''}`,
          ];
        })}
      />
      <h2>Games due</h2>
      <Table
        label="Games due"
        headings={['Round', 'Game', 'Deadline']}
        words={[0, 1, 2]}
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
        words={[0, 1, 2]}
        empty="No rulings and no calls."
        rows={problems.map(({ game, notice }) => [day(notice.at), game ?? 'The event', noticeText(notice)])}
      />
    </section>
  );
}

export function Report({ id }: { id: EventId }) {
  const { office, error } = useOffice(id);
  const [range, setRange] = useState({
    from: local(Date.now() - 13 * DAY).slice(0, 10),
    to: local(Date.now()).slice(0, 10),
  });
  const [from, to] = [new Date(`${range.from}T00:00`).getTime(), new Date(`${range.to}T23:59:59.999`).getTime()];
  const report = usePersistentLoad(
    async () => office && events.report(id, office.token, from, to),
    `${from} ${to} ${office?.token}`,
  );
  useTitle('Progress report – Branchess');
  if (!office) return <Unreachable error={error} />;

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
    <Page class="paper" tools={<PrintTools back="The desk" to={`/events/${id}/desk`} />}>
      <div class="row unprinted">
        {field('from', 'From')}
        {field('to', 'To')}
      </div>
      {report.error ? <p class="warning">{messageOf(report.error)}</p> : report.value && <Body report={report.value} />}
    </Page>
  );
}
