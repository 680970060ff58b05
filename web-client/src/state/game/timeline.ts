import type { State, Step } from '../../protocol';
import { mergeChanges } from './updates';

export interface TimelineEntry {
  state: State;
  /** The step that led to this state. The start has none. */
  step?: Step;
}

/** Returns the start and the state after each step, so an entry's index is its number of steps. */
export function timelineOf(start: State, steps: Step[]): TimelineEntry[] {
  const timeline: TimelineEntry[] = [{ state: start }];
  for (const step of steps) timeline.push({ step, state: mergeChanges(timeline.at(-1)?.state ?? start, step.changes) });
  return timeline;
}

/** The index of the entry just after a turn, or of the last entry if the game is shorter. */
export function indexAfterTurn(timeline: TimelineEntry[], turn: number): number {
  const index = timeline.findIndex(({ state }) => state.ply >= turn);
  return index < 0 ? timeline.length - 1 : index;
}
