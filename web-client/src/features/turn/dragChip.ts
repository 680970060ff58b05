import type { Composer } from '../../state/draft/editor';
import { at, looseChip } from '../board/chipMotion';

const DRAG_THRESHOLD = 6;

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
