import { plural, t } from '@lingui/core/macro';
import { ExerciseView } from '../features/exercises/ExerciseView';
import { MemberBar } from '../features/membership/MemberBar';
import { useMembership } from '../features/membership/membership';
import { gameApi } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { readyText } from '../lib/language/server';
import { query, setQuery } from '../lib/router';
import { preference } from '../lib/storage';
import { Button } from '../lib/ui/Button';
import { useKeys, useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Link, MessagePage, Page } from '../lib/ui/Page';
import type { EventId, Exercise } from '../protocol';
import { countAnswer } from '../state/club/device';

/** By title, whether the last try at each was right. */
const answers = preference<Record<string, boolean>>('exercises', {});

function Course({ course, event }: { course: Exercise[]; event?: EventId }) {
  const asked = Number(query.value.get('n')) - 1;
  const index = course[asked]
    ? asked
    : Math.max(
        0,
        course.findIndex(({ title }) => !(title in answers.value)),
      );
  const exercise = course[index] as Exercise;
  const go = (to: number) => {
    if (!course[to]) return;
    setQuery('n', String(to + 1));
    scrollTo(0, 0);
  };
  useKeys(({ key, altKey, repeat, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey && !repeat && !(target instanceof HTMLSelectElement)) go(index + step);
  });
  const note = (choice: number) => {
    setQuery('n', String(index + 1));
    answers.value = { ...answers.value, [exercise.title]: choice === exercise.answer };
    countAnswer({ exercise: exercise.title, choice });
  };
  const sign = ({ title }: Exercise) => (title in answers.value ? (answers.value[title] ? ' ✓' : ' ✗') : '');
  const right = course.filter(({ title }) => answers.value[title]).length;
  return (
    <Page class="exercises">
      <ExerciseView key={index} exercise={exercise} onAnswer={note}>
        <div class="row">
          <select aria-label={t`Exercise`} value={index} onInput={event => go(Number(event.currentTarget.value))}>
            {[...new Set(course.map(({ chapter }) => chapter))].map(chapter => (
              <optgroup key={chapter} label={readyText(chapter)}>
                {course.map(
                  (other, at) =>
                    other.chapter === chapter && (
                      <option key={other.title} value={at}>
                        {t`${at + 1} of ${course.length}: ${readyText(other.title)}`}
                        {sign(other)}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </select>
          {course[index + 1] ? (
            <Button class="primary" icon="next" onClick={() => go(index + 1)}>
              {t`Next`}
            </Button>
          ) : (
            <Link to="/" class="button primary">
              {plural(right, { one: '# right. Now play', other: '# right. Now play' })}
            </Link>
          )}
        </div>
        {event && (
          <small class="muted">
            {t`This page takes you to your next game.`} <Link to={`/events/${event}/team`}>{t`Your team`}</Link>
          </small>
        )}
      </ExerciseView>
    </Page>
  );
}

export default function ExercisesPage() {
  const { value: course, error } = useLoadWithRetry(gameApi.exercises, null);
  useTitle(t`Exercises – Branchess`);
  // A team that is left over in a round comes here, and is called back for its next game.
  const membership = useMembership(query.value.get('event') ?? undefined);
  if (course) {
    return (
      <>
        <Course course={course} event={membership?.event} />
        {membership && <MemberBar event={membership.event} membership={membership} />}
      </>
    );
  }
  return error ? (
    <MessagePage title={t`Exercises`}>
      {messageOf(error)} {t`This page keeps trying.`}
    </MessagePage>
  ) : (
    <Page class="narrow">{null}</Page>
  );
}
