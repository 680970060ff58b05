import { spokenMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { State, Step } from '../../protocol';
import { narrate } from '../../state/game/narration';

/** Tells a screen reader what led to `state`, whenever that changes. */
export function Announcer({ step, state }: { step?: Step; state: State }) {
  const summary = step && narrate(step, spokenMove);
  const score = `White ${formatPoints(state.score.white)}, Black ${formatPoints(state.score.black)}`;
  const scored = step?.changes.branches.some(branch => branch.result);
  const status = state.over
    ? `The game is over: ${score}`
    : `${scored ? `${score}. ` : ''}${sideName(state.to_move)} to move`;
  return (
    <p class="visually-hidden" role="status" aria-label="What has happened">
      {summary && `${[summary.moves, ...summary.highlights, status].filter(Boolean).join('. ')}.`}
    </p>
  );
}
