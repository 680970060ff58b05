/** Animates boards after a turn. chipMotion.ts animates the chips. */

import type { RefObject } from 'preact';
import { useChange } from '../../lib/ui/hooks';
import { shouldSkipAnimation } from '../../lib/ui/motion';
import type { State } from '../../protocol';

const TIMING = { duration: 700, easing: 'ease-in-out' };

/** After a turn, a new branch slides out of its parent's board, and a selected branch shrinks and fades. */
export function useBoardMotion(grid: RefObject<HTMLElement | null>, state: State): void {
  useChange(state, (now, before) => {
    if (shouldSkipAnimation() || now.ply !== before.ply + 1) return;
    const square = (board?: number) => grid.current?.querySelector<HTMLElement>(`[data-board="${board}"] .square`);

    const [first, second] = now.branches.slice(before.branches.length).map(({ board }) => square(board));
    if (first && second) {
      const [from, to] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
      second.animate(
        { transform: [`translate(${from.left - to.left}px, ${from.top - to.top}px)`, 'none'], zIndex: [20, 20] },
        TIMING,
      );
    }
    const selected = now.branches.find(({ status, ended_ply }) => status === 'selected' && ended_ply === now.ply);
    const dropped = square(selected?.board);
    if (dropped !== second)
      dropped?.animate({ transform: ['none', 'scale(0.88)', 'none'], opacity: [1, 0.4, 1] }, TIMING);
  });
}
