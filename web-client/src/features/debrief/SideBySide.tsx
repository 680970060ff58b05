import { formatDuration } from '../../lib/time';
import { Table } from '../../lib/ui/Table';
import type { Figures, TeamDebrief } from '../../protocol';
import { word } from '../../state/coach/findings';
import { formatChips } from '../../state/coach/review';

const ROWS: Record<string, (figures: Figures) => string | number> = {
  Turns: ({ turns }) => turns,
  'Time a turn': ({ mean_time_ms }) => formatDuration(mean_time_ms),
  'Members who took part': ({ active, members }) => `${active} of ${members}`,
  'Proposals adopted': ({ adopted, proposals }) => `${adopted} of ${proposals}`,
  Messages: ({ messages }) => messages,
  'Branchings, Selections, Passes': ({ branchings, selections, passes }) => `${branchings}, ${selections}, ${passes}`,
  'Mistakes and blunders': ({ mistakes }) => mistakes ?? '–',
  'What they cost': ({ cost }) => (cost === null ? '–' : formatChips(cost)),
};

export interface Column {
  heading: string;
  team: TeamDebrief;
  /** Its findings are not on the page, so the table has them. */
  isOfAnotherGame?: boolean;
}

export function SideBySide({ columns }: { columns: Column[] }) {
  const rows = Object.entries(ROWS).map(([name, cell]) => [name, ...columns.map(({ team }) => cell(team.figures))]);
  const claims = columns.map(({ team }) => team.findings.map(finding => word(finding).claim).join(' ') || '–');
  return (
    <section class="card stack">
      <h2>Side by side</h2>
      <Table
        label="Side by side"
        headings={['Figure', ...columns.map(({ heading }) => heading)]}
        textColumns={[0, 1, 2, 3, 4]}
        rows={columns.some(column => column.isOfAnotherGame) ? [...rows, ['Findings', ...claims]] : rows}
      />
    </section>
  );
}
