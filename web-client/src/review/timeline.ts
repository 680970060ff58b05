/** Every moment of a game: its history from the server, and what the socket has brought since. */

import { useMemo } from 'preact/hooks';
import { api } from '../api';
import { merge } from '../game/events';
import type { Session } from '../game/session';
import type { State, Step } from '../protocol';
import { usePersistentLoad } from '../ui/hooks';

export interface Moment {
  state: State;
  /** What led to it. The start has none. */
  step?: Step;
}

/** A moment's index is the number of entries that the record had. */
export function momentsOf(start: State, steps: Step[]): Moment[] {
  const moments: Moment[] = [{ state: start }];
  for (const step of steps) moments.push({ step, state: merge(moments.at(-1)?.state ?? start, step.changes) });
  return moments;
}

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

/** The moment just after a turn, or the last one if the game is not that long. */
export function afterTurn(moments: Moment[], turn: number): number {
  const index = moments.findIndex(({ state }) => state.ply >= turn);
  return index < 0 ? moments.length - 1 : index;
}
