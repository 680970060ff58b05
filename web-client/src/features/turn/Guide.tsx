import type { DraftEditor } from '../../state/draft/editor';
import { LESSONS, nextInstruction } from '../../state/draft/guide';
import './Guide.css';

export function Guide({ editor }: { editor: DraftEditor }) {
  const lesson = editor.lesson.value;
  if (!lesson) return null;
  return (
    <p class="guide" role="status">
      <b>
        {LESSONS.indexOf(lesson) + 1} of {LESSONS.length}: {lesson.title}.
      </b>{' '}
      {nextInstruction(lesson, editor.draft.value) ?? 'Good. Now send the turn.'}{' '}
      <button type="button" onClick={() => editor.session.leaveGuide()}>
        Leave the guide
      </button>
    </p>
  );
}
