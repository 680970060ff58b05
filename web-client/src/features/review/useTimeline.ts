/** Every moment of a game: its history from the server, and what the socket has brought since. */

import { useMemo } from 'preact/hooks';
import { api } from '../../lib/api/games';
import { usePersistentLoad } from '../../lib/ui/hooks';
import { type Moment, momentsOf } from '../../state/game/timeline';
import type { Session } from '../../state/session/session';

/** `undefined` until the history is here. */
export function useTimeline(session: Session): Moment[] | undefined {
  const { since, steps } = session.tail.value;
  const { id } = session.view.value;
  const history = usePersistentLoad(() => api.history(id, session.token), since).value;
  return useMemo(() => {
    // A history from before a takeback is shown as it is, until the next one comes.
    const later = history && history.seq >= since ? steps.filter(({ seq }) => seq > history.seq) : [];
    return history && momentsOf(history.start, [...history.steps, ...later]);
  }, [history, steps]);
}
