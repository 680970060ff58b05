import { t } from '@lingui/core/macro';
import { formatFixed } from '../../lib/text';
import { Table } from '../../lib/ui/Table';
import type { ClubProgress, MemberProgress } from '../../protocol';

const partOf = (part: number, whole: number) => (whole > 0 ? `${part} / ${whole}` : '–');

const COLUMNS: [heading: string, cell: (member: MemberProgress, held: number) => string][] = [
  [t`Attended`, ({ attended }, held) => partOf(attended, held)],
  [t`Games: won, drawn, lost`, ({ games, won, drawn }) => (games ? `${won} · ${drawn} · ${games - won - drawn}` : '–')],
  [t`Exercises right`, ({ solved, exercises }) => partOf(solved, exercises)],
  [t`Proposals adopted`, ({ adopted, proposals }) => partOf(adopted, proposals)],
  [t`Mistakes a move`, ({ mistakes, moves }) => (moves ? formatFixed(mistakes / moves, 2) : '–')],
  [t`Strength`, ({ strength, uncertainty }) => (strength === null ? '–' : `${strength} ± ${uncertainty}`)],
];

/** A row for each member; or for one member, a row for each figure, which fits a phone. */
export function ProgressTable({ progress: { members, held } }: { progress: ClubProgress }) {
  const [only] = members;
  if (only && members.length === 1) {
    const rows = COLUMNS.map(([heading, cell]) => [heading, cell(only, held)]);
    return <Table label={t`Progress`} headings={[t`Member`, only.name]} rows={rows} />;
  }
  return (
    <Table
      label={t`Progress`}
      headings={[t`Member`, ...COLUMNS.map(([heading]) => heading)]}
      empty={t`The club has no members yet.`}
      rows={members.map(member => [member.name, ...COLUMNS.map(([, cell]) => cell(member, held))])}
    />
  );
}
