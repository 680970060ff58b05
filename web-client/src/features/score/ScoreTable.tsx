import { t } from '@lingui/core/macro';
import { SIDES, sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { GameResult, Setup, State } from '../../protocol';
import { resultMark } from '../../state/game/result';
import { pointsPerChip, statusName } from '../../state/game/text';
import './ScoreTable.css';

export function ScoreTable({ state, setup, result }: { state: State; setup: Setup; result: GameResult | null }) {
  const scored = state.branches
    .filter(branch => branch.result)
    .sort((a, b) => (a.ended_ply ?? 0) - (b.ended_ply ?? 0) || a.board - b.board);
  return (
    <table class="score-table" aria-label={t`Rating times result for each branch`}>
      <thead>
        <tr>
          <th>{t`Board`}</th>
          {SIDES.map(side => (
            <th key={side}>{sideName(side)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scored.map(branch => (
          <tr key={branch.id}>
            <th scope="row">
              <span class="board-number">{branch.board}</span> {statusName(branch, setup)}
            </th>
            {SIDES.map(side => {
              const { result, rating } = branch;
              const part = result ? pointsPerChip(result, side) : 0;
              return (
                <td key={side} class={part ? '' : 'muted'}>
                  {rating} × {formatPoints(part)} = <b>{formatPoints(rating * part)}</b>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{resultMark(result) ? t`On the boards` : t`Total`}</th>
          {SIDES.map(side => (
            <td key={side}>{formatPoints(state.score[side])}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
