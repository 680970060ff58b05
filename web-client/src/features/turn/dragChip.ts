import { drag } from '../../lib/ui/drag';
import type { DraftEditor } from '../../state/draft/editor';
import { createFloatingChip } from '../board/chipMotion';
import { releaseFocus } from './keyboard';

/** Drags a chip from board `from`. */
export function dragChip(editor: DraftEditor, from: number, down: PointerEvent): void {
  drag(down, {
    pickUp() {
      editor.pickUpChip(from);
      return editor.chipFrom.value === from ? createFloatingChip() : undefined;
    },
    drop(to) {
      releaseFocus();
      if (to && editor.chipFrom.value) editor.pressChips(to);
      else editor.cancelPending();
    },
  });
}
