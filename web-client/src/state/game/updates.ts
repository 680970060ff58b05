/** Following the public stream. */

import type { Branch, GameView, Message, State, Step } from '../../protocol';

export type GameEvent = Extract<Message, { type: 'turn' | 'ending' | 'progress' }>;

/** `changes` holds the branches that an entry touched, each with only its new moves. */
export function merge(state: State, changes: State): State {
  const branches: Branch[] = [...state.branches];
  for (const changed of changes.branches) {
    const known = branches[changed.id - 1];
    branches[changed.id - 1] = { ...changed, moves: [...(known?.moves ?? []), ...changed.moves] };
  }
  return { ...changes, branches };
}

/** The view after `event`, or `undefined` if events are missing in between. */
export function advance(view: GameView, event: GameEvent): GameView | undefined {
  if (event.seq <= view.seq) return view;
  if (event.seq > view.seq + 1) return undefined;
  return {
    ...view,
    seq: event.seq,
    clock: event.clock,
    progress: event.progress,
    state: event.type === 'progress' ? view.state : merge(view.state, event.changes),
    last_turn: event.type === 'turn' ? event.turn : view.last_turn,
  };
}

/** The entry of the record that an event adds, if any. */
export function stepOf(event: GameEvent): Step | undefined {
  if (event.type === 'progress') return undefined;
  return { entry: event.type === 'turn' ? { turn: event.turn } : event.entry, changes: event.changes };
}
