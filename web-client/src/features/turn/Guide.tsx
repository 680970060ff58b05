import type { Composer } from '../../state/draft/editor';
import { advice, LESSONS } from '../../state/draft/guide';
import './Guide.css';

export function Guide({ composer }: { composer: Composer }) {
  const lesson = composer.lesson.value;
  if (!lesson) return null;
  return (
    <p class="guide" role="status">
      <b>
        {LESSONS.indexOf(lesson) + 1} of {LESSONS.length}: {lesson.title}.
      </b>{' '}
      {advice(lesson, composer.draft.value) ?? 'Good. Now send the turn.'}{' '}
      <button type="button" onClick={() => composer.session.leaveGuide()}>
        Leave the guide
      </button>
    </p>
  );
}
