import { t } from '@lingui/core/macro';
import { formatDuration } from '../../lib/time';
import { Table } from '../../lib/ui/Table';
import type { Figures, TeamDebrief } from '../../protocol';
import { word } from '../../state/coach/findings';
import { formatChips } from '../../state/coach/review';

const ROWS: [name: string, cell: (figures: Figures) => string | number][] = [
  [t`Turns`, ({ turns }) => turns],
  [t`Time a turn`, ({ mean_time_ms }) => formatDuration(mean_time_ms)],
  [t`Members who took part`, ({ active, members }) => t`${active} of ${members}`],
  [t`Proposals adopted`, ({ adopted, proposals }) => t`${adopted} of ${proposals}`],
  [t`Messages`, ({ messages }) => messages],
  [
    t`Branchings, Selections, Passes`,
    ({ branchings, selections, passes }) => `${branchings}, ${selections}, ${passes}`,
  ],
  [t`Mistakes and blunders`, ({ mistakes }) => mistakes ?? '–'],
  [t`What they cost`, ({ cost }) => (cost === null ? '–' : formatChips(cost))],
];

export interface Column {
  heading: string;
  team: TeamDebrief;
  /** Its findings are not on the page, so the table has them. */
  isOfAnotherGame?: boolean;
}

export function SideBySide({ columns }: { columns: Column[] }) {
  const rows = ROWS.map(([name, cell]) => [name, ...columns.map(({ team }) => cell(team.figures))]);
  const claims = columns.map(({ team }) => team.findings.map(finding => word(finding).claim).join(' ') || '–');
  return (
    <section class="card stack">
      <h2>{t`Side by side`}</h2>
      <Table
        label={t`Side by side`}
        headings={[t({ message: 'Figure', context: 'statistic' }), ...columns.map(({ heading }) => heading)]}
        textColumns={[0, 1, 2, 3, 4]}
        rows={columns.some(column => column.isOfAnotherGame) ? [...rows, [t`Findings`, ...claims]] : rows}
      />
    </section>
  );
}
