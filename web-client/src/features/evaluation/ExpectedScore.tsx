import { gameApi } from '../../lib/api/games';
import { count } from '../../lib/text';
import { useLoadWithRetry } from '../../lib/ui/hooks';
import type { Evaluation } from '../../protocol';
import { hasEnded } from '../../state/game/queries';
import type { Session } from '../../state/session/session';
import './ExpectedScore.css';

export const NoEngine = () => (
  <p class="muted no-engine">
    For evaluation, install Stockfish on the server or name another UCI engine with <code>--engine</code>, and start the
    server again.
  </p>
);

/** The age of an evaluation is shown from this many turns. One turn behind is normal while the engine works. */
const SHOW_AGE_FROM = 2;

interface Props {
  session: Session;
  evaluation?: Evaluation;
  /** The ply of the boards on show. */
  ply: number;
}

/** Shows the expected final score. If the server has no engine, tells those who would see the score how to add one. */
export function ExpectedScore({ session, evaluation, ply }: Props) {
  const view = session.view.value;
  const maySeeEvaluation =
    session.seesBothRooms.value || hasEnded(view) || (view.setup.showcase !== null && !session.team.value);
  const server = useLoadWithRetry(
    async () => (maySeeEvaluation ? gameApi.server() : undefined),
    maySeeEvaluation,
  ).value;
  if (!evaluation) return server?.engine === false ? <NoEngine /> : null;
  if (evaluation.branches.length === 0) return null;
  const { expected } = evaluation;
  const age = ply - evaluation.ply;
  return (
    <p class="expected">
      <span class="muted">Expected score{age >= SHOW_AGE_FROM && `, ${count(age, 'turn')} ago`}</span>{' '}
      <b>
        <i class="side-mark white" role="img" aria-label="White" /> {expected.white.toFixed(1)} :{' '}
        {expected.black.toFixed(1)} <i class="side-mark black" role="img" aria-label="Black" />
      </b>
    </p>
  );
}
