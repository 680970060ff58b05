import type { Composer } from '../draft/composer';
import { undo } from '../draft/edits';
import { colour, opposite, partsOf } from '../game/words';
import { Button } from '../ui/Button';
import { Deal } from './BoardCover';
import { advice, currentLesson, LESSONS } from './guide';

export function Guide({ composer }: { composer: Composer }) {
  const lesson = currentLesson(composer);
  if (!composer.session.alone?.guided || !composer.active.value) return null;
  if (!lesson)
    return (
      <p class="guide">
        You have left the guided line, so play on as you like. “How to play” has the three operations.
      </p>
    );
  return (
    <p class="guide" role="status">
      <b>
        {LESSONS.indexOf(lesson) + 1} of {LESSONS.length}: {lesson.title}.
      </b>{' '}
      {advice(lesson, composer.draft.value) ?? 'Good. Now send the turn.'}
    </p>
  );
}

function SendButton({ composer, small }: { composer: Composer; small: boolean }) {
  const shown = composer.focus.value?.board ?? 1;
  const next = composer.nextMissing(shown);
  const lesson = currentLesson(composer);
  if (composer.sending.value) {
    const waiting = composer.session.link.value === 'online' ? 'Sending…' : 'Will be sent on reconnecting…';
    return (
      <button type="button" class="button primary large" disabled>
        {waiting}
      </button>
    );
  }
  if (small && next && next !== shown) {
    return (
      <Button class="large" icon="next" onClick={() => composer.look(next)}>
        Next: board {next}
      </Button>
    );
  }
  // In a lesson on the right track, sending early would skip the very thing that it teaches.
  const unfinished = lesson && advice(lesson, composer.draft.value) === lesson.also?.[1] ? lesson.also?.[1] : undefined;
  return (
    <Button class="primary large" obstacle={composer.obstacle.value ?? unfinished} onClick={() => composer.send()}>
      Send turn {!small && <kbd>Enter</kbd>}
    </Button>
  );
}

/** The turn being made, in words. */
export function DraftCard({ composer, small }: { composer: Composer; small: boolean }) {
  const { state, last_turn } = composer.session.view.value;
  const { select } = composer.draft.value;
  const parts = composer.parts.value;
  // The chips of a Selection are dealt on its board, unless a new branch has taken that over.
  const dealHere = select && !composer.panes.value.some(pane => pane.kind === 'leaving' && pane.exit === 'select');
  const news =
    last_turn &&
    partsOf(last_turn, opposite(state.to_move), state.branches.at(-1)?.board).filter(part => part.kind !== 'move');
  return (
    <>
      <h1>{composer.session.alone ? `${colour(state.to_move)} to move` : 'Your turn'}</h1>
      {!small && <Guide composer={composer} />}
      <div class="send">
        <p class="muted">{composer.obstacle.value ?? 'Nothing is played until you send.'}</p>
        <SendButton composer={composer} small={small} />
      </div>
      <div class="scrolls">
        {parts.length === 0 &&
          news?.map(part => (
            <p key={part.text} class="muted">
              {colour(opposite(state.to_move))}: {part.text}.
            </p>
          ))}
        <ul class="parts" aria-label="Your draft">
          {parts.map(part => (
            <li key={`${part.kind} ${part.board}`} class={part.kind}>
              <span>{part.text}</span>
              <Button icon="close" label={`Undo: ${part.text}`} onClick={() => composer.edit(undo(part))} />
              {part.kind === 'select' && dealHere && <Deal composer={composer} select={select} />}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
