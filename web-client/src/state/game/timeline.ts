import type { State, Step } from '../../protocol';
import { merge } from './updates';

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

/** The moment just after a turn, or the last one if the game is not that long. */
export function afterTurn(moments: Moment[], turn: number): number {
  const index = moments.findIndex(({ state }) => state.ply >= turn);
  return index < 0 ? moments.length - 1 : index;
}
