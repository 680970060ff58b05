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

/** A place in a timeline, as addresses give it: after a turn, and after so many endings that came before the next. */
export interface Moment {
  turn: number;
  endings: number;
}

export function momentAt(timeline: TimelineEntry[], index: number): Moment {
  const turn = timeline[index]?.state.ply ?? 0;
  return { turn, endings: index - timeline.findIndex(({ state }) => state.ply === turn) };
}

/** The index of a moment, or of the last entry before it if the game has no such moment. */
export function indexOfMoment(timeline: TimelineEntry[], { turn, endings }: Moment): number {
  const first = timeline.findIndex(({ state }) => state.ply === turn);
  const reached = timeline.filter(({ state }) => state.ply <= turn).length - 1;
  return first < 0 ? reached : Math.min(first + endings, reached);
}

export const momentQuery = ({ turn, endings }: Moment): string => `turn=${turn}${endings ? `&endings=${endings}` : ''}`;

/**
 * The latest ply whose remarks belong to an entry. A remark knows only its ply, so it may have been made after a
 * resignation or ruling at that ply, and waits for those.
 */
export function lastPlyDiscussed(timeline: TimelineEntry[], index: number): number {
  const ply = timeline[index]?.state.ply ?? 0;
  return timeline[index + 1]?.state.ply === ply ? ply - 1 : ply;
}
