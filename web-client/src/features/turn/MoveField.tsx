import { isBlank, readTyped } from '../../lib/chess/typedMove';
import { notify } from '../../lib/toast';
import { sound } from '../../lib/ui/sound';
import type { Composer } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import type { Slot } from '../../state/draft/preview';
import { whyNotSplit } from '../../state/draft/whyNot';
import { moveFieldId, positionId, typeOn } from './keyboard';

function prompt(composer: Composer, { board, move }: Slot): string {
  if (!composer.draftsMoveOn(board)) return 'Propose a move';
  if (!move) return 'Type a move';
  return composer.drafts.value && !whyNotSplit(composer.table.value, composer.draft.value, board)
    ? '2nd move: branch'
    : 'Change the move';
}

/** A move is taken as soon as it is unmistakable. Enter goes on to the next board, or sends the turn. */
export function MoveField({ composer, slot }: { composer: Composer; slot: Slot }) {
  const { board, branch } = slot;

  /** Returns whether nothing is left to deal with. */
  const take = (field: HTMLInputElement, when: 'typing' | 'leaving' | 'finished'): boolean => {
    // What is left of `Qh5+` once `Qh5` has been taken.
    field.value = field.value.replace(/^[\s+#!?]+/, '');
    if (when !== 'typing' && isBlank(field.value)) field.value = '';
    if (!field.value) return true;

    const typed = readTyped(branch.fen, field.value);
    if (when === 'typing' && !(typed.kind === 'move' && typed.certain)) return false;
    if (typed.kind === 'error' && when === 'finished') {
      notify(typed.message);
      field.select();
      return false;
    }
    field.value = '';
    if (typed.kind === 'error') return true;
    composer.move(board, typed.kind === 'move' ? [typed.move] : typed.choices);
    sound('move');
    return typed.kind === 'move';
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const field = event.currentTarget as HTMLInputElement;
    if (event.repeat) return;
    if (event.key === 'Backspace' && !field.value && composer.draftsMoveOn(board)) {
      composer.edit(undo({ kind: composer.draft.value.split?.board === board ? 'split' : 'move', board }));
    }
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!take(field, 'finished')) return;
    const next = composer.nextTodo(board);
    if (next) typeOn(composer, next);
    else composer.enter();
  };

  return (
    <input
      id={moveFieldId(board)}
      aria-label={`Type a move on board ${board}`}
      aria-describedby={positionId(board)}
      placeholder={prompt(composer, slot)}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={event => take(event.currentTarget, 'typing')}
      onBlur={event => composer.editable.value && take(event.currentTarget, 'leaving')}
      onKeyDown={onKeyDown}
    />
  );
}
