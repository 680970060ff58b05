import { t } from '@lingui/core/macro';
import { liveBranches } from '../../state/game/queries';
import { describeTally, movesOn } from '../../state/game/tally';
import { teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Bar } from './Bar';
import './TallyPanel.css';

/** The vote on a large screen, in a cell beside the boards. */
export function TallyPanel({ session }: { session: Session }) {
  const [view, tally] = [session.view.value, session.tally.value];
  const [boards, isVoting] = [liveBranches(view.state), view.setup.crowd[view.state.to_move]];
  const team = teamName(view.setup, view.state.to_move);
  return (
    <section class={`tally-panel ${boards.length > 1 ? 'several' : ''}`} aria-label={t`The crowd’s votes`}>
      <h2>{isVoting ? t({ message: `${team} votes`, context: 'verb' }) : t`${team} to move`}</h2>
      {boards.map(({ board }) => (
        <div key={board} class="votes">
          {boards.length > 1 && tally && <b>{board}</b>}
          {movesOn(tally, board)
            .slice(0, boards.length > 1 ? 2 : 4)
            .map(counted => (
              <Bar key={counted.move} counted={counted} />
            ))}
        </div>
      ))}
      <p>{isVoting ? describeTally(view, tally) : t`The crowd votes next.`}</p>
    </section>
  );
}
