/** Chips on the move: dragged by hand, and flying between boards. */

import { useChange } from '../../lib/ui/hooks';
import { isStill } from '../../lib/ui/motion';
import type { Pane } from '../../state/draft/preview';
import './Chips.css';

const MOST_FLYING = 10;

export function looseChip(): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement('i'), { className: 'chip loose' }));
}

export const at = (x: number, y: number) => `translate(${x}px, ${y}px)`;

/** The chips on each board that could still travel. Those of a resigned or finished branch leave the game instead. */
function chipsInPlay(panes: Pane[]): Map<number, number> {
  const selected = (pane: Pane) =>
    pane.kind === 'leaving' ? pane.exit === 'select' : pane.branch.status === 'selected';
  return new Map(panes.map(pane => [pane.board, pane.kind === 'live' ? pane.rating : selected(pane) ? 0 : Number.NaN]));
}

/** One `[from, to]` for each chip that has changed board. */
export function transfers(before: Pane[], now: Pane[]): [number, number][] {
  const [was, is] = [chipsInPlay(before.filter(pane => pane.kind !== 'ended')), chipsInPlay(now)];
  const surplus = (a: Map<number, number>, b: Map<number, number>) =>
    [...a].flatMap(([board, chips]) => Array<number>(Math.max(0, chips - (b.get(board) ?? 0)) || 0).fill(board));
  const takers = surplus(is, was);
  return surplus(was, is).flatMap((from, i): [number, number][] => (takers[i] ? [[from, takers[i]]] : []));
}

export function useChipFlights(panes: Pane[]): void {
  useChange(panes, (now, before) => {
    if (isStill()) return;
    const place = (board: number) => {
      const box = document.querySelector(`[data-chips="${board}"]`)?.getBoundingClientRect();
      return box && at(box.left + box.height, box.top + box.height / 2);
    };
    const all = transfers(before, now);
    const shown = all.filter((_, i) => i % Math.ceil(all.length / MOST_FLYING) === 0);
    for (const [i, boards] of shown.entries()) {
      const [from, to] = boards.map(place);
      if (!from || !to) continue;
      const chip = looseChip();
      const flight = chip.animate(
        { transform: [from, to] },
        { duration: 500, delay: 60 * i, easing: 'ease-in-out', fill: 'both' },
      );
      flight.onfinish = () => chip.remove();
    }
  });
}
