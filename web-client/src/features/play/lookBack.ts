import { useState } from 'preact/hooks';
import { useChange } from '../../lib/ui/hooks';
import type { TimelineEntry } from '../../state/game/timeline';
import type { Session } from '../../state/session/session';
import { useStepKeys } from '../review/cursor';
import { useTimeline } from '../review/useTimeline';

/** The game's turns, and the one that its page shows. */
export interface LookBack {
  /** Empty until it has loaded. */
  timeline: TimelineEntry[];
  at: number;
  /** Set unless the page shows the game as it is now. */
  past?: TimelineEntry;
  go(index: number): void;
}

const NOT_LOADED: TimelineEntry[] = [];

export function useLookBack(session: Session, hasKeys: boolean): LookBack {
  const timeline = useTimeline(session).value ?? NOT_LOADED;
  const [chosen, choose] = useState<number>();
  const last = timeline.length - 1;
  const at = Math.min(chosen ?? last, last);
  const go = (index: number) => choose(index >= last ? undefined : Math.max(0, index));
  useStepKeys(at, last, hasKeys ? go : undefined);
  // A team's time must not run while its boards are out of sight.
  useChange(session.ourTurn.value && session.state.value.ply, ours => ours !== false && choose(undefined));
  return { timeline, at, past: at < last ? timeline[at] : undefined, go };
}
