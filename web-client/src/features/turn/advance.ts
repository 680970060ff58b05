import { useEffect, useRef } from 'preact/hooks';
import { useChange } from '../../lib/ui/hooks';
import type { DraftEditor } from '../../state/draft/editor';
import { whyNotSplit } from '../../state/draft/whyNot';

/** Long enough to see the move; and where a second one would branch, to begin it. */
const PAUSE = { usual: 400, beforeBranching: 1_100 };

/** On a small screen, goes on to the next board that is waiting after a move, unless the user does anything first. */
export function useAdvance(editor: DraftEditor): void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const stay = () => clearTimeout(timer.current);
  useEffect(() => {
    const events = ['pointerdown', 'keydown'];
    for (const type of events) addEventListener(type, stay, true);
    return () => {
      stay();
      for (const type of events) removeEventListener(type, stay, true);
    };
  }, []);

  useChange(editor.lastMoved.value, moved => {
    stay();
    if (!moved || editor.lesson.value || document.activeElement?.matches('input')) return;
    const { board } = moved;
    const mayBranch = editor.canDraft.value && !whyNotSplit(editor.context.value, editor.draft.value, board);
    const goOn = () => {
      const next = editor.nextPendingBoard(board);
      if (next && editor.activePane.value?.board === board) editor.selectBoard(next);
    };
    timer.current = setTimeout(goOn, mayBranch ? PAUSE.beforeBranching : PAUSE.usual);
  });
}
