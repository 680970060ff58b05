import { useMemo } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { type Loading, useLoadWithRetry } from '../../lib/ui/hooks';
import { type TimelineEntry, timelineOf } from '../../state/game/timeline';
import type { Session } from '../../state/session/session';

/** The game's history from the server, followed by the steps from the socket. */
export function useTimeline(session: Session): Loading<TimelineEntry[]> {
  const { since, steps } = session.recentSteps.value;
  const { id } = session.view.value;
  const { value: history, error } = useLoadWithRetry(() => gameApi.history(id, session.token), since);
  const value = useMemo(() => {
    // After a takeback, the old history is shown unchanged until the new one has loaded.
    const later = history && history.seq >= since ? steps.filter(({ seq }) => seq > history.seq) : [];
    return history && timelineOf(history.start, [...history.steps, ...later]);
  }, [history, steps]);
  return { value, error };
}
