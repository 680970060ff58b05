import { useEffect } from 'preact/hooks';
import { useKeys } from '../../lib/ui/hooks';
import type { DraftEditor } from '../../state/draft/editor';

/** The files, castling, and the pieces' letters in every language. */
const BEGINS_A_MOVE = /^[a-hknoqrt0аеокфлсաթնփձ]$/i;

export const moveFieldId = (board: number): string => `move-${board}`;

/** The id of the hidden text that describes a board's position. */
export const positionId = (board: number): string => `position-${board}`;

/** Shows a board, and puts the cursor in its move field. */
export function typeOn(editor: DraftEditor, board: number): void {
  editor.selectBoard(board);
  const focus = () => document.getElementById(moveFieldId(board))?.focus();
  focus();
  // On a small screen the field exists only once the board has been drawn.
  queueMicrotask(focus);
}

/** After something is done with the mouse, Enter should send the turn, and not go to whatever had the focus. */
export function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Enter sends the turn, Escape cancels a Pass or a promotion, and a letter starts typing a move. */
export function useTurnKeys(editor: DraftEditor, enabled: boolean): void {
  useEffect(() => {
    // `detail` is 0 for a click made with the keyboard.
    const onClick = ({ detail }: MouseEvent) =>
      detail > 0 && document.activeElement?.matches('button:not(dialog *)') && releaseFocus();
    addEventListener('click', onClick, { capture: true });
    return () => removeEventListener('click', onClick, { capture: true });
  }, []);

  useKeys(event => {
    const { key, target } = event;
    if (!enabled || !editor.editable.value || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (key === 'Escape') editor.cancelPending();
    if (editor.promotion.value || within('dialog, textarea, select, input:not([type=range])')) return;

    if (key === 'Enter' && !event.repeat && !within('button, a, summary')) editor.pressEnter();
    else if (BEGINS_A_MOVE.test(key))
      typeOn(editor, editor.pendingBoards.value[0] ?? editor.activePane.value?.board ?? 1);
  });
}
