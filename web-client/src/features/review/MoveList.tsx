import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { figurine } from '../../lib/chess/notation';
import { opposite, sideName } from '../../lib/chess/sides';
import { sentences } from '../../lib/text';
import type { MarkedMove, Setup, Step } from '../../protocol';
import { narrate } from '../../state/game/narration';
import { passedStraightBack, passOf } from '../../state/game/passes';
import type { TimelineEntry } from '../../state/game/timeline';
import './MoveList.css';

interface Props {
  timeline: TimelineEntry[];
  setup: Setup;
  at?: number;
  /** Lists only so many entries on either side of `at`. */
  around?: number;
  marks?: MarkedMove[];
  onGo?(index: number): void;
}

const withoutPass = (step: Step): Step =>
  'turn' in step.entry ? { ...step, entry: { turn: { ...step.entry.turn, pass: null } } } : step;

/** A row for each turn and a column for each board, with whatever else happened in words underneath. */
export function MoveList({ timeline, setup, at, around = timeline.length, marks, onGo }: Props) {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [table.current?.parentElement, table.current?.querySelector<HTMLElement>('[aria-current=true]')];
    if (!box || !onGo) return;
    const centre = () => (box.scrollTop = row ? row.offsetTop + (row.offsetHeight - box.clientHeight) / 2 : 0);
    const observer = new ResizeObserver(centre);
    observer.observe(box);
    centre();
    return () => observer.disconnect();
  }, [at]);

  const used = Math.max(...(timeline.at(-1)?.state.branches.map(({ board }) => board) ?? []));
  const boards = Array.from({ length: used }, (_, i) => i + 1);
  const undone = passedStraightBack(timeline);
  return (
    <table class="move-list" aria-label={t`Moves`} ref={table}>
      <thead>
        <tr>
          <th>{t({ message: 'Turn', context: 'column of numbers, five letters at most' })}</th>
          {boards.map(board => (
            <th key={board}>
              <span class="visually-hidden">{t`Board`} </span>
              <span class="board-number">{board}</span>
            </th>
          ))}
        </tr>
      </thead>
      {timeline.map(({ step, state }, index) => {
        if (!step || Math.abs(index - (at ?? 0)) > around) return null;
        const side = opposite(state.to_move);
        const { highlights } = narrate(undone.has(index) || undone.has(index - 1) ? withoutPass(step) : step, setup);
        const returned = undone.has(index - 1) && passOf(timeline[index]);
        const markOf = (id: number) =>
          marks?.find(({ ply, branch }) => ply === state.ply - 1 && branch === id)?.mark ?? '';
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
                  <td key={board} class={step.automatic?.includes(board) ? 'automatic' : undefined}>
                    {figurine(
                      step.changes.branches
                        .flatMap(branch =>
                          branch.board === board ? branch.moves.map(san => san + markOf(branch.id)) : [],
                        )
                        .join(),
                    )}
                  </td>
                ))}
              </tr>
            )}
            {highlights.length > 0 && (
              <tr class="highlights">
                <td colSpan={used + 1}>{sentences(...highlights)}</td>
              </tr>
            )}
            {returned && (
              <tr class="highlights quiet">
                <td colSpan={used + 1}>{t`A chip to board ${returned.from}, and back to ${returned.to}.`}</td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
