/** Chips on the move: dragged by hand, and flying between boards. */

import type { Composer } from '../draft/composer';
import type { Pane } from '../draft/preview';
import { useChange } from '../ui/hooks';
import { isStill } from '../ui/motion';

const DRAG_THRESHOLD = 6;
const MOST_FLYING = 10;

function looseChip(): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement('i'), { className: 'chip loose' }));
}

const at = (x: number, y: number) => `translate(${x}px, ${y}px)`;

/** Starts on a board's chips. Without movement it is a tap, which the button's own click deals with. */
export function dragChip(composer: Composer, from: number, down: PointerEvent): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  let chip: HTMLElement | undefined;

  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!chip) {
      if (Math.hypot(x - down.clientX, y - down.clientY) < DRAG_THRESHOLD) return;
      composer.pickUp(from);
      if (composer.chipFrom.value !== from) return dragging.abort();
      chip = looseChip();
    }
    chip.style.transform = at(x, y);
  };
  const drop = ({ type, clientX: x, clientY: y }: PointerEvent) => {
    dragging.abort();
    if (!chip) return;
    chip.remove();
    const to = Number(document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]')?.dataset.drop);
    if (type === 'pointerup' && to && composer.chipFrom.value) composer.touchChips(to);
    else composer.putDown();
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', drop, { signal });
  addEventListener('pointercancel', drop, { signal });
}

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
