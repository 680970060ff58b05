/** Tells the server how far a member has followed a slow game, and keeps what they had missed when they came back. */

import { useEffect, useRef, useState } from 'preact/hooks';
import { useChange } from '../../lib/ui/hooks';
import { useKept } from '../../lib/ui/useKept';
import type { TimelineEntry } from '../../state/game/timeline';
import { type Missed, missedSince } from '../../state/room/missed';
import type { Session } from '../../state/session/session';

/** A page that is left open is not being read. */
const IDLE = 5 * 60_000;
/** So that a lively chat is not acknowledged line by line. */
const SETTLE = 3_000;

function useIsReading(): boolean {
  const [isReading, setReading] = useState(!document.hidden);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const note = () => {
      setReading(!document.hidden);
      clearTimeout(timer);
      timer = setTimeout(() => setReading(false), IDLE);
    };
    // Not `pointerdown`: what then appears would move the boards under the finger.
    const signs = ['visibilitychange', 'pointermove', 'click', 'keydown'];
    for (const sign of signs) document.addEventListener(sign, note);
    note();
    return () => {
      clearTimeout(timer);
      for (const sign of signs) document.removeEventListener(sign, note);
    };
  }, []);
  return isReading;
}

export function useMissed(session: Session, timeline: TimelineEntry[]): [Missed | undefined, dismiss: () => void] {
  const { id, state } = session.view.value;
  const [shown, show] = useKept<Missed | undefined>(`missed.${id}`, undefined);
  // It may come before the page knows whose seat this is.
  const seen = session.me.value && session.rooms.seen.value;
  const isCurrent = useIsReading() && session.connection.value === 'online' && timeline.at(-1)?.state.ply === state.ply;
  const missed = isCurrent && seen ? missedSince(session, seen, timeline) : undefined;

  const wasFollowing = useRef(false);
  useEffect(() => {
    const isBack = !wasFollowing.current;
    wasFollowing.current = isCurrent && Boolean(seen);
    if (!missed) return;
    if (isBack) show(missed);
    const timer = setTimeout(() => session.send({ type: 'seen' }).catch(() => {}), isBack ? 0 : SETTLE);
    return () => clearTimeout(timer);
  }, [isCurrent, seen, timeline.length, missed?.messages]);
  useChange(state.ply, () => show(undefined));
  return [shown?.ply === state.ply && session.team.value ? shown : undefined, () => show(undefined)];
}
