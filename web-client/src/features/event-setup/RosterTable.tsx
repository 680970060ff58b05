import { plural, t } from '@lingui/core/macro';
import type { RosterChoices } from '../../lib/api/eventAdmin';
import { Options } from '../../lib/ui/fields';
import type { RosterColumn, RosterPreview } from '../../protocol';
import '../../lib/ui/Table.css';
import './RosterTable.css';

const COLUMNS: Record<RosterColumn, string> = {
  skip: t`Not used`,
  team: t`Team`,
  name: t`Person`,
  surname: t`Surname`,
  captain: t`Captain`,
  member: t`One member`,
  list: t`Members`,
  own_team: t`A whole team`,
};

const COLUMNS_OF_PEOPLE: RosterColumn[] = ['skip', 'name', 'surname'];

interface Props {
  preview: RosterPreview;
  choices: RosterChoices;
  onChoose(choices: RosterChoices): void;
}

/** The top of a file, under what each column is taken to hold. */
export function RosterTable({ preview: { sheets, rows, roster }, choices, onChoose }: Props) {
  const { sheet, header, columns, fill_down } = roster.layout;
  // Choosing anything on a sheet also settles the sheet.
  const choose = (more: RosterChoices) => onChoose({ ...choices, ...(sheet && { sheet }), ...more });
  const setColumn = (index: number, kind: RosterColumn) => {
    const others = columns.map(other => (other === 'team' && kind === 'team' ? 'skip' : other));
    choose({ header, columns: others.map((other, at) => (at === index ? kind : other)) });
  };
  // In a wide table, that column may be scrolled out of sight.
  const teamHeading = rows.find(({ number }) => number === header)?.cells[columns.indexOf('team')];
  const isOffered = (kind: RosterColumn) =>
    !choices.people || COLUMNS_OF_PEOPLE.includes(kind) || columns.includes(kind);
  const kinds = Object.fromEntries(Object.entries(COLUMNS).filter(([kind]) => isOffered(kind as RosterColumn)));
  const isSheetOpen = !choices.sheet && !roster.teams.length && !roster.unplaced.length;
  return (
    <>
      <p class="muted">
        {columns.length > 1
          ? t`Check what each of the ${plural(columns.length, { one: '# column', other: '# columns' })} holds.`
          : !choices.people && t`Check whether these are teams or people.`}
        {teamHeading && !choices.people && ` ${t`The teams come from “${teamHeading}”.`}`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard. */}
      <div class="table roster-table" tabIndex={0}>
        <table aria-label={t`The file’s first rows`}>
          <thead>
            <tr>
              <td />
              {columns.map((kind, index) => (
                <th key={index}>
                  <select
                    aria-label={t`Column ${index + 1} holds`}
                    class={kind === 'skip' ? 'muted' : 'used'}
                    value={kind}
                    onChange={event => setColumn(index, event.currentTarget.value as RosterColumn)}
                  >
                    <Options of={kinds} />
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => (
              <tr key={number} class={number === header ? 'headings' : ''}>
                <th scope="row" class="muted">
                  {number}
                </th>
                {cells.map((text, index) => (
                  <td key={index} class={number < header || columns[index] === 'skip' ? 'muted' : ''}>
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="fields">
        <label>
          {t({ message: 'The headings are in', comment: 'Before a choice of “no row”, “row 1” and so on.' })}
          <select value={header} onChange={event => choose({ header: Number(event.currentTarget.value) })}>
            <Options
              of={{ 0: t`no row`, ...Object.fromEntries(rows.map(({ number }) => [number, t`row ${number}`])) }}
            />
          </select>
        </label>
        {sheets.length > 1 && (
          <label>
            {t`Sheet`}
            <select
              value={isSheetOpen ? '' : (sheet ?? '')}
              onChange={event => onChoose({ sheet: event.currentTarget.value })}
            >
              {isSheetOpen && (
                <option value="" disabled>
                  {t`Choose…`}
                </option>
              )}
              {sheets.map(name => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {!choices.people && columns.includes('team') && (fill_down || roster.unplaced.length > 0) && (
          <label class={`checkbox wide ${fill_down && choices.fill_down === undefined ? 'warning' : ''}`}>
            <input type="checkbox" checked={fill_down} onChange={() => choose({ fill_down: !fill_down })} />
            {t`An empty team cell means the team above`}
          </label>
        )}
      </div>
    </>
  );
}
