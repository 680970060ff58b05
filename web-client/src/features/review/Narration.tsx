import type { Setup } from '../../protocol';
import { narrate } from '../../state/game/narration';
import { resultText } from '../../state/game/text';
import type { TimelineEntry } from '../../state/game/timeline';
import './Narration.css';

/** Describes a timeline entry in words, the most important first. */
export function Narration({ entry: { state, step }, setup }: { entry: TimelineEntry; setup: Setup }) {
  const { moves, highlights } = step ? narrate(step) : { moves: undefined, highlights: [] };
  return (
    <div class="narration">
      {state.over && <p class="outcome">{resultText(setup, state)}</p>}
      {highlights.map(line => (
        <p key={line} class="highlights">
          {line}
        </p>
      ))}
      {moves && <p>{moves}</p>}
      {!step && <p>One branch has all the chips. A branch is worth its result times its chips.</p>}
    </div>
  );
}
