import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { LESSONS } from '../../state/draft/guide';
import './Guide.css';

export function Guide({ editor }: { editor: DraftEditor }) {
  const lesson = editor.lesson.value;
  if (!lesson) return null;
  const { text = 'Good. Now send the turn.', slip } = editor.guideStep.value ?? {};
  return (
    <p class="guide" role="status">
      <b>
        {editor.session.state.value.ply + 1} of {LESSONS.length}: {lesson.title}.
      </b>{' '}
      {slip && (
        <>
          Not quite:{' '}
          <button type="button" class="undo-slip" onClick={() => editor.edit(undo(slip))}>
            undo that
          </button>
          .{' '}
        </>
      )}
      {text}{' '}
      <button type="button" onClick={() => editor.session.leaveGuide()}>
        Leave the guide
      </button>
    </p>
  );
}
