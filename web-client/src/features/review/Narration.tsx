import type { Setup } from '../../protocol';
import { narrate } from '../../state/game/narration';
import { headline } from '../../state/game/text';
import type { Moment } from '../../state/game/timeline';
import './Narration.css';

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
