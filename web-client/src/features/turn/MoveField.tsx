import { t } from '@lingui/core/macro';
import { isBlank, parseTypedMove } from '../../lib/chess/typedMove';
import { showToast } from '../../lib/toast';
import { playSound } from '../../lib/ui/sound';
import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import type { DraftBranch } from '../../state/draft/preview';
import { whyNotSplit } from '../../state/draft/whyNot';
import { moveFieldId, positionId, typeOn } from './keyboard';

function prompt(editor: DraftEditor, draftBranch: DraftBranch): string {
  const { board, move } = draftBranch;
  if (!editor.draftsMoveOn(board)) return t`Propose a move`;
  if (!move) return t`Type a move`;
  if (editor.hasTeammatesMove(draftBranch)) return t`Replace the move`;
  return editor.canDraft.value && !whyNotSplit(editor.context.value, editor.draft.value, board)
    ? t`2nd move: branch`
    : t`Change the move`;
}

/** A move is played as soon as it is unambiguous. Enter goes on to the next board, or sends the turn. */
export function MoveField({ editor, draftBranch }: { editor: DraftEditor; draftBranch: DraftBranch }) {
  const { board, branch } = draftBranch;

  /** Plays the typed move if it can. Returns whether the field needs no further input. */
  const take = (field: HTMLInputElement, when: 'typing' | 'leaving' | 'finished'): boolean => {
    // Removes the rest of `Qh5+` once `Qh5` has been played.
    field.value = field.value.replace(/^[\s+#!?]+/, '');
    if (when !== 'typing' && isBlank(field.value)) field.value = '';
    if (!field.value) return true;

    const typed = parseTypedMove(branch.fen, field.value);
    if (when === 'typing' && !(typed.kind === 'move' && typed.certain)) return false;
    if (typed.kind === 'error' && when === 'finished') {
      showToast(typed.message);
      field.select();
      return false;
    }
    field.value = '';
    if (typed.kind === 'error') return true;
    editor.move(board, typed.kind === 'move' ? [typed.move] : typed.choices);
    playSound('move');
    return typed.kind === 'move';
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const field = event.currentTarget as HTMLInputElement;
    if (event.repeat) return;
    if (event.key === 'Backspace' && !field.value && editor.draftsMoveOn(board)) {
      editor.edit(undo({ kind: editor.draft.value.split?.board === board ? 'split' : 'move', board }));
    }
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!take(field, 'finished')) return;
    const next = editor.nextPendingBoard(board);
    if (next) typeOn(editor, next);
    else editor.pressEnter();
  };

  return (
    <input
      id={moveFieldId(board)}
      class="move-field"
      aria-label={t`Type a move on board ${board}`}
      aria-describedby={positionId(board)}
      placeholder={prompt(editor, draftBranch)}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={event => take(event.currentTarget, 'typing')}
      onBlur={event => editor.editable.value && take(event.currentTarget, 'leaving')}
      onKeyDown={onKeyDown}
    />
  );
}
