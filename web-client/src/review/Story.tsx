import { narrate } from '../game/narrate';
import { headline } from '../game/words';
import type { Setup } from '../protocol';
import type { Moment } from './timeline';

/** A moment in plain words, what matters most first. */
export function Story({ moment: { state, step }, setup }: { moment: Moment; setup: Setup }) {
  const { moves, news } = step ? narrate(step) : { moves: undefined, news: [] };
  return (
    <div class="story">
      {state.over && <p class="outcome">{headline(setup, state)}</p>}
      {news.map(line => (
        <p key={line} class="news">
          {line}
        </p>
      ))}
      {moves && <p>{moves}</p>}
      {!step && <p>One branch has all the chips. A branch is worth its result times its chips.</p>}
    </div>
  );
}
