import { colour, SIDES } from '../../lib/chess/sides';
import { points } from '../../lib/text';
import type { State } from '../../protocol';
import { STATUS, share } from '../../state/game/text';
import './ScoreTable.css';

export function Sums({ state }: { state: State }) {
  const scored = state.branches
    .filter(branch => branch.result)
    .sort((a, b) => (a.ended_ply ?? 0) - (b.ended_ply ?? 0) || a.board - b.board);
  return (
    <table class="sums" aria-label="Rating times result for each branch">
      <thead>
        <tr>
          <th>Board</th>
          {SIDES.map(side => (
            <th key={side}>{colour(side)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scored.map(({ id, board, status, rating, result }) => (
          <tr key={id}>
            <th scope="row">
              <span class="board-number">{board}</span> {STATUS[status]}
            </th>
            {SIDES.map(side => {
              const part = result ? share(result, side) : 0;
              return (
                <td key={side} class={part ? '' : 'muted'}>
                  {rating} × {points(part)} = <b>{points(rating * part)}</b>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {SIDES.map(side => (
            <td key={side}>{points(state.score[side])}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
