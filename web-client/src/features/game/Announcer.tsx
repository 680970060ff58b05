import { spokenMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import type { GameResult, Setup, State, Step } from '../../protocol';
import { narrate } from '../../state/game/narration';

interface Props {
  step?: Step;
  state: State;
  setup: Setup;
  result?: GameResult | null;
}

/** Tells a screen reader what led to `state`, whenever that changes. */
export function Announcer({ step, state, setup, result }: Props) {
  const summary = step && narrate(step, setup, spokenMove);
  const { white, black } = (result ?? state).score;
  const score = `White ${formatPoints(white)}, Black ${formatPoints(black)}`;
  const scored = step?.changes.branches.some(branch => branch.result);
  const status =
    state.over || result
      ? `The game is over: ${score}`
      : `${scored ? `${score}. ` : ''}${sideName(state.to_move)} to move`;
  return (
    <p class="visually-hidden" role="status" aria-label="What has happened">
      {summary && `${[summary.moves, ...summary.highlights, status].filter(Boolean).join('. ')}.`}
    </p>
  );
}
