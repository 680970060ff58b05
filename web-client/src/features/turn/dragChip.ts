import type { DraftEditor } from '../../state/draft/editor';
import { createFloatingChip, translateTo } from '../board/chipMotion';
import { releaseFocus } from './keyboard';

const DRAG_THRESHOLD = 6;

/** Drags a chip from board `from`. A press without movement is left to the button's click handler. */
export function dragChip(editor: DraftEditor, from: number, down: PointerEvent): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  let chip: HTMLElement | undefined;

  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!chip) {
      if (Math.hypot(x - down.clientX, y - down.clientY) < DRAG_THRESHOLD) return;
      editor.pickUpChip(from);
      if (editor.chipFrom.value !== from) return dragging.abort();
      chip = createFloatingChip();
    }
    chip.style.transform = translateTo(x, y);
  };
  const drop = ({ type, clientX: x, clientY: y }: PointerEvent) => {
    dragging.abort();
    if (!chip) return;
    chip.remove();
    releaseFocus();
    const to = Number(document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]')?.dataset.drop);
    if (type === 'pointerup' && to && editor.chipFrom.value) editor.pressChips(to);
    else editor.cancelPending();
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', drop, { signal });
  addEventListener('pointercancel', drop, { signal });
}
