import { gameApi } from '../../lib/api/games';
import { hasEnded } from '../../state/game/queries';
import type { Session } from '../../state/session/session';
import { useEngineWork } from '../evaluation/EngineProgress';

/** The review, once the game has ended. */
export function useReview(session: Session, isWanted = true) {
  const view = session.view.value;
  const isDue = isWanted && hasEnded(view);
  const key = isDue && `${session.recentSteps.value.since} ${session.token}`;
  const { value, error } = useEngineWork(async () => (isDue ? gameApi.review(view.id, session.token) : undefined), key);
  return { review: isDue ? value : undefined, error };
}
