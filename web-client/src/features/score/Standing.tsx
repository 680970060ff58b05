import { opposite, sideName } from '../../lib/chess/sides';
import type { Side, State } from '../../protocol';
import { stakeOf } from '../../state/game/queries';
import { describeNeed } from '../../state/game/standing';
import './Standing.css';

/** What each team has won, what is live between them, and what each needs of it. A team wins past the middle. */
export function Standing({ state, first }: { state: State; first: Side }) {
  const second = opposite(first);
  const need = (side: Side) => (
    <span class="need">
      <i class={`side-mark ${side}`} role="img" aria-label={sideName(side)} /> {describeNeed(state, side)}
    </span>
  );
  return (
    <p class="standing">
      {need(first)}
      <span class="shares" aria-hidden="true">
        <i class={first} style={{ flexGrow: state.score[first] }} />
        <i class="live" style={{ flexGrow: stakeOf(state) }} />
        <i class={second} style={{ flexGrow: state.score[second] }} />
      </span>
      {need(second)}
    </p>
  );
}
