import type { ComponentChildren } from 'preact';
import './Table.css';

interface Props {
  label: string;
  headings: string[];
  /** The first cell of each names its row. */
  rows: ComponentChildren[][];
  /** Shown in place of a table without rows. */
  empty?: string;
  /** The indexes of the columns that hold text. The others are aligned as numbers. */
  textColumns?: number[];
}

export function Table({ label, headings, rows, empty, textColumns = [0] }: Props) {
  const kind = (column: number) => (textColumns.includes(column) ? '' : 'number');
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <div class="table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} class={kind(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], row) => (
            <tr key={row}>
              <th scope="row" class={kind(0)} data-heading={headings[0]}>
                {first}
              </th>
              {rest.map((cell, column) => (
                <td key={column} class={kind(column + 1)} data-heading={headings[column + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
