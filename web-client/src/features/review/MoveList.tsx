import { useLayoutEffect, useRef } from 'preact/hooks';
import { figurine } from '../../lib/chess/notation';
import { colour, opposite } from '../../lib/chess/sides';
import { narrate } from '../../state/game/narration';
import type { Moment } from '../../state/game/timeline';
import './MoveList.css';

interface Props {
  moments: Moment[];
  at?: number;
  onGo?(index: number): void;
}

/** A row for each turn and a column for each board, with whatever else happened in words underneath. */
export function MoveList({ moments, at, onGo }: Props) {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [table.current?.parentElement, table.current?.querySelector<HTMLElement>('[aria-current=true]')];
    if (box && onGo) box.scrollTop = (row?.offsetTop ?? 0) - box.clientHeight / 2;
  }, [at]);

  const used = Math.max(...(moments.at(-1)?.state.branches.map(({ board }) => board) ?? []));
  const boards = Array.from({ length: used }, (_, i) => i + 1);
  return (
    <table class="move-list" aria-label="Moves" ref={table}>
      <thead>
        <tr>
          <th>Turn</th>
          {boards.map(board => (
            <th key={board}>
              <span class="unseen">Board </span>
              <span class="board-number">{board}</span>
            </th>
          ))}
        </tr>
      </thead>
      {moments.map(({ step, state }, index) => {
        if (!step) return null;
        const [side, { news }] = [opposite(state.to_move), narrate(step)];
        const number = (
          <>
            <i class={`side-mark ${side}`} role="img" aria-label={colour(side)} /> {state.ply}
          </>
        );
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the turn's number is a button, whose press comes here.
          <tbody key={index} aria-current={index === at} onClick={() => onGo?.(index)}>
            {'turn' in step.entry && (
              <tr>
                <th scope="row">{onGo ? <button type="button">{number}</button> : number}</th>
                {boards.map(board => (
                  <td key={board}>
                    {figurine(
                      step.changes.branches.flatMap(branch => (branch.board === board ? branch.moves : [])).join(),
                    )}
                  </td>
                ))}
              </tr>
            )}
            {news.length > 0 && (
              <tr class="news">
                <td colSpan={used + 1}>{news.join('. ')}.</td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
