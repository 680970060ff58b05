import { useEffect } from 'preact/hooks';
import { useKeys } from '../../lib/ui/hooks';
import type { Composer } from '../../state/draft/editor';

export const moveFieldId = (board: number): string => `move-${board}`;

/** Of the words that say where a board's pieces stand. */
export const positionId = (board: number): string => `position-${board}`;

/** Shows a board, and puts the cursor in its move field. */
export function typeOn(composer: Composer, board: number): void {
  composer.look(board);
  const focus = () => document.getElementById(moveFieldId(board))?.focus();
  focus();
  // On a small screen the field exists only once the board has been drawn.
  queueMicrotask(focus);
}

/** After something is done with the mouse, Enter should send the turn, and not go to whatever had the focus. */
export function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Enter sends the turn, Escape lets go of a chip, and a letter starts typing a move. */
export function useTurnKeys(composer: Composer, enabled: boolean): void {
  useEffect(() => {
    // A click that a key made has no `detail`.
    const onClick = ({ detail }: MouseEvent) =>
      detail > 0 && document.activeElement?.matches('button:not(dialog *)') && releaseFocus();
    addEventListener('click', onClick, { capture: true });
    return () => removeEventListener('click', onClick, { capture: true });
  }, []);

  useKeys(event => {
    const { key, target } = event;
    if (
      !enabled ||
      !composer.editable.value ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (key === 'Escape') composer.putDown();
    if (composer.promotion.value || within('dialog, textarea, select, input:not([type=range])')) return;

    if (key === 'Enter' && !event.repeat && !within('button, a, summary')) composer.enter();
    else if (/^[a-hknoqr0]$/i.test(key)) typeOn(composer, composer.todo.value[0] ?? composer.focus.value?.board ?? 1);
  });
}
