import { t } from '@lingui/core/macro';
import { spokenMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { formatPoints, sentences } from '../../lib/text';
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
  const points = (result ?? state).score;
  const [white, black, team] = [formatPoints(points.white), formatPoints(points.black), sideName(state.to_move)];
  const score = t`White ${white}, Black ${black}`;
  const scored = step?.changes.branches.some(branch => branch.result);
  const status = state.over || result ? [t`The game is over: ${score}`] : [scored && score, t`${team} to move`];
  return (
    <p class="visually-hidden" role="status" aria-label={t`What has happened`}>
      {summary && sentences(...[summary.moves, ...summary.highlights, ...status].flatMap(part => part || []))}
    </p>
  );
}
