import { useLayoutEffect, useRef } from 'preact/hooks';
import { figurine } from '../../lib/chess/notation';
import { opposite, sideName } from '../../lib/chess/sides';
import type { Setup } from '../../protocol';
import { narrate } from '../../state/game/narration';
import type { TimelineEntry } from '../../state/game/timeline';
import './MoveList.css';

interface Props {
  timeline: TimelineEntry[];
  setup: Setup;
  at?: number;
  onGo?(index: number): void;
}

/** A row for each turn and a column for each board, with whatever else happened in words underneath. */
export function MoveList({ timeline, setup, at, onGo }: Props) {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [table.current?.parentElement, table.current?.querySelector<HTMLElement>('[aria-current=true]')];
    if (box && onGo) box.scrollTop = (row?.offsetTop ?? 0) - box.clientHeight / 2;
  }, [at]);

  const used = Math.max(...(timeline.at(-1)?.state.branches.map(({ board }) => board) ?? []));
  const boards = Array.from({ length: used }, (_, i) => i + 1);
  return (
    <table class="move-list" aria-label="Moves" ref={table}>
      <thead>
        <tr>
          <th>Turn</th>
          {boards.map(board => (
            <th key={board}>
              <span class="visually-hidden">Board </span>
              <span class="board-number">{board}</span>
            </th>
          ))}
        </tr>
      </thead>
      {timeline.map(({ step, state }, index) => {
        if (!step) return null;
        const [side, { highlights }] = [opposite(state.to_move), narrate(step, setup)];
        const number = (
          <>
            <i class={`side-mark ${side}`} role="img" aria-label={sideName(side)} /> {state.ply}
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
            {highlights.length > 0 && (
              <tr class="highlights">
                <td colSpan={used + 1}>{highlights.join('. ')}.</td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
