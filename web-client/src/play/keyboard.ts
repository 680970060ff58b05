import type { Composer } from '../draft/composer';
import { useKeys } from '../ui/hooks';

export const moveFieldId = (board: number): string => `move-${board}`;

/** Shows a board, and puts the cursor in its move field. */
export function typeOn(composer: Composer, board: number): void {
  composer.look(board);
  const focus = () => document.getElementById(moveFieldId(board))?.focus();
  focus();
  // On a small screen the field exists only once the board has been drawn.
  queueMicrotask(focus);
}

/** Enter sends the turn, Escape lets go of a chip or a promotion, and a letter starts typing a move. */
export function useTurnKeys(composer: Composer): void {
  useKeys(event => {
    const { key, target } = event;
    if (!composer.editable.value || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (key === 'Escape') composer.putDown();
    if (composer.promotion.value || within('dialog, textarea, select, input:not([type=range])')) return;

    if (key === 'Enter' && !event.repeat && !within('button, a, summary')) composer.send();
    else if (/^[a-hknoqr0]$/i.test(key))
      typeOn(composer, composer.missing.value[0] ?? composer.focus.value?.board ?? 1);
  });
}
