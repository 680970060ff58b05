/** Animates chips from one board to another. */

import { useChange } from '../../lib/ui/hooks';
import { shouldSkipAnimation } from '../../lib/ui/motion';
import type { Pane } from '../../state/draft/preview';
import './Chips.css';

const MAX_ANIMATED = 10;

export const createFloatingChip = (): HTMLElement =>
  Object.assign(document.createElement('i'), { className: 'chip floating' });

const translateTo = (x: number, y: number) => `translate(${x}px, ${y}px)`;

/**
 * The chips on each board that may move to another. NaN for a resigned or finished branch, whose chips leave the game.
 */
function chipsInPlay(panes: Pane[]): Map<number, number> {
  const selected = (pane: Pane) =>
    pane.kind === 'leaving' ? pane.ending === 'select' : pane.branch.status === 'selected';
  return new Map(panes.map(pane => [pane.board, pane.kind === 'live' ? pane.rating : selected(pane) ? 0 : Number.NaN]));
}

/** One `[from, to]` for each chip that has changed board. */
export function transfers(before: Pane[], now: Pane[]): [number, number][] {
  const [was, is] = [chipsInPlay(before.filter(pane => pane.kind !== 'ended')), chipsInPlay(now)];
  const surplus = (a: Map<number, number>, b: Map<number, number>) =>
    [...a].flatMap(([board, chips]) => Array<number>(Math.max(0, chips - (b.get(board) ?? 0)) || 0).fill(board));
  const receivers = surplus(is, was);
  return surplus(was, is).flatMap((from, i): [number, number][] => (receivers[i] ? [[from, receivers[i]]] : []));
}

export function useChipMotion(panes: Pane[]): void {
  useChange(panes, (now, before) => {
    if (shouldSkipAnimation()) return;
    const place = (board: number) => {
      const box = document.querySelector(`[data-chips="${board}"]`)?.getBoundingClientRect();
      return box && translateTo(box.left + box.height, box.top + box.height / 2);
    };
    const all = transfers(before, now);
    const shown = all.filter((_, i) => i % Math.ceil(all.length / MAX_ANIMATED) === 0);
    for (const [i, boards] of shown.entries()) {
      const [from, to] = boards.map(place);
      if (!from || !to) continue;
      const chip = document.body.appendChild(createFloatingChip());
      const animation = chip.animate(
        { transform: [from, to] },
        { duration: 500, delay: 60 * i, easing: 'ease-in-out', fill: 'both' },
      );
      animation.onfinish = () => chip.remove();
    }
  });
}
