import { plural, t } from '@lingui/core/macro';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { formatDecimal } from '../../lib/text';
import type { Standing } from '../../protocol';
import { TIE_BREAKS } from '../../state/event/text';
import { explainTieBreak } from '../../state/event/tieBreaks';
import '../../lib/ui/Table.css';
import './Standings.css';

const SHORT = {
  game_points: t`Game points`,
  direct_encounter: t({ message: 'Direct', comment: 'A narrow column’s heading, short for “Direct encounter”.' }),
  sonneborn_berger: t({ message: 'S-B', comment: 'A narrow column’s heading, short for “Sonneborn-Berger”.' }),
  buchholz: t`Buchholz`,
};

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
  if (standings.length === 0) return <p class="muted">{t`No team has entered yet.`}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <div class="table standings" tabIndex={0}>
      <table aria-label={t`Standings`}>
        <thead>
          <tr>
            <th class="number">#</th>
            <th>{t`Team`}</th>
            <th class="number">{t`Match points`}</th>
            <th class="number">{t`Game points`}</th>
            <th class="number minor">{t`Won, drawn, lost`}</th>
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
                  {row.withdrawn && <small class="muted"> {t`withdrawn`}</small>}
                </th>
                <td class="number">
                  <b>{row.match_points}</b>
                </td>
                <td class="number">{formatDecimal(row.game_points)}</td>
                <td class="number minor">
                  {row.won}, {row.drawn}, {row.lost}
                  {row.byes > 0 && <small class="muted"> +{plural(row.byes, { one: '# bye', other: '# byes' })}</small>}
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
                    {row.tie_breaks.map(({ kind, working }) => (
                      <p key={kind}>
                        <b>{TIE_BREAKS[kind]}:</b> {explainTieBreak(working)}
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
