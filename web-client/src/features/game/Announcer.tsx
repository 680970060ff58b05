import { spoken } from '../../lib/chess/notation';
import { colour } from '../../lib/chess/sides';
import { points } from '../../lib/text';
import type { State, Step } from '../../protocol';
import { narrate } from '../../state/game/narration';

/** Tells a screen reader what led to `state`, whenever that changes. */
export function Announcer({ step, state }: { step?: Step; state: State }) {
  const story = step && narrate(step, spoken);
  const score = `White ${points(state.score.white)}, Black ${points(state.score.black)}`;
  const scored = step?.changes.branches.some(branch => branch.result);
  const standing = state.over
    ? `The game is over: ${score}`
    : `${scored ? `${score}. ` : ''}${colour(state.to_move)} to move`;
  return (
    <p class="unseen" role="status" aria-label="What has happened">
      {story && `${[story.moves, ...story.news, standing].filter(Boolean).join('. ')}.`}
    </p>
  );
}
