import { api } from '../../lib/api/games';
import { count } from '../../lib/text';
import { usePersistentLoad } from '../../lib/ui/hooks';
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

/** The engine takes a moment over each turn. A showcase is at least this many turns behind. */
const LATE = 2;

interface Props {
  session: Session;
  evaluation?: Evaluation;
  /** Of the boards beside it. */
  ply: number;
}

/** The expected final score; or to someone who would be shown it, how to get an engine. */
export function Expected({ session, evaluation, ply }: Props) {
  const view = session.view.value;
  const entitled = session.isInsider.value || hasEnded(view) || (view.setup.showcase !== null && !session.team.value);
  const server = usePersistentLoad(async () => (entitled ? api.server() : undefined), entitled).value;
  if (!evaluation) return server?.engine === false ? <NoEngine /> : null;
  if (evaluation.branches.length === 0) return null;
  const { expected } = evaluation;
  const age = ply - evaluation.ply;
  return (
    <p class="expected">
      <span class="muted">Expected score{age >= LATE && `, ${count(age, 'turn')} ago`}</span>{' '}
      <b>
        <i class="side-mark white" role="img" aria-label="White" /> {expected.white.toFixed(1)} :{' '}
        {expected.black.toFixed(1)} <i class="side-mark black" role="img" aria-label="Black" />
      </b>
    </p>
  );
}
