/** Applies the socket's updates to a game's view. */

import type { Branch, GameView, Message, State, Step } from '../../protocol';

export type GameUpdate = Extract<Message, { type: 'turn' | 'ending' | 'progress' }>;

/** `changes` holds the branches that an entry touched, each with only its new moves. */
export function mergeChanges(state: State, changes: State): State {
  const branches: Branch[] = [...state.branches];
  for (const changed of changes.branches) {
    const known = branches[changed.id - 1];
    branches[changed.id - 1] = { ...changed, moves: [...(known?.moves ?? []), ...changed.moves] };
  }
  return { ...changes, branches };
}

/** The view after `update`, or `undefined` if updates are missing in between. */
export function applyUpdate(view: GameView, update: GameUpdate): GameView | undefined {
  if (update.seq <= view.seq) return view;
  if (update.seq > view.seq + 1) return undefined;
  return {
    ...view,
    seq: update.seq,
    clock: update.clock,
    progress: update.progress,
    state: update.type === 'progress' ? view.state : mergeChanges(view.state, update.changes),
    last_turn: update.type === 'turn' ? update.turn : view.last_turn,
  };
}

/** The step that an update adds to the record, if any. */
export function stepOf(update: GameUpdate): Step | undefined {
  if (update.type === 'progress') return undefined;
  if (update.type === 'ending') return { entry: update.entry, changes: update.changes };
  return { entry: { turn: update.turn }, changes: update.changes, automatic: update.automatic };
}
