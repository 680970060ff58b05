import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { formatDecimal } from '../../lib/text';
import type { Standing } from '../../protocol';
import { TIE_BREAKS } from '../../state/event/text';
import '../../lib/ui/Table.css';
import './Standings.css';

const SHORT = { game_points: 'Game points', direct_encounter: 'Direct', sonneborn_berger: 'S-B', buchholz: 'Buchholz' };

interface Props {
  standings: Standing[];
  /** Pressing a team's name shows how its tie-breaks are calculated. */
  explains?: boolean;
}

export function Standings({ standings, explains }: Props) {
  const [opened, open] = useState<number>();
  const extra = ({ tie_breaks }: Standing) => tie_breaks.filter(({ kind }) => kind !== 'game_points');
  const kinds = standings
    .slice(0, 1)
    .flatMap(extra)
    .map(({ kind }) => kind);
  if (standings.length === 0) return <p class="muted">No team has entered yet.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <div class="table standings" tabIndex={0}>
      <table aria-label="Standings">
        <thead>
          <tr>
            <th class="number">#</th>
            <th>Team</th>
            <th class="number">Match points</th>
            <th class="number">Game points</th>
            <th class="number minor">Won, drawn, lost</th>
            {kinds.map(kind => (
              <th key={kind} class="number minor" title={TIE_BREAKS[kind]}>
                {SHORT[kind]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(row => (
            <Fragment key={row.id}>
              <tr>
                <td class="number">{row.rank}</td>
                <th scope="row">
                  {explains ? (
                    <button
                      type="button"
                      aria-expanded={opened === row.id}
                      onClick={() => open(opened === row.id ? undefined : row.id)}
                    >
                      {row.team}
                    </button>
                  ) : (
                    row.team
                  )}
                  {row.withdrawn && <small class="muted"> withdrawn</small>}
                </th>
                <td class="number">
                  <b>{row.match_points}</b>
                </td>
                <td class="number">{formatDecimal(row.game_points)}</td>
                <td class="number minor">
                  {row.won}, {row.drawn}, {row.lost}
                  {row.byes > 0 && <small class="muted"> +{row.byes} bye</small>}
                </td>
                {extra(row).map(({ kind, value }) => (
                  <td key={kind} class="number minor">
                    {value === null ? '–' : formatDecimal(value)}
                  </td>
                ))}
              </tr>
              {opened === row.id && (
                <tr class="explanation">
                  <td />
                  <td colSpan={4 + kinds.length}>
                    {row.tie_breaks.map(({ kind, explanation }) => (
                      <p key={kind}>
                        <b>{TIE_BREAKS[kind]}:</b> {explanation}
                      </p>
                    ))}
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
