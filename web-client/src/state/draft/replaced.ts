import { effect } from '@preact/signals';
import { showToast } from '../../lib/toast';
import type { RoomView } from '../../protocol';
import { nameOf } from '../room/people';
import type { Session } from '../session/session';

/** Tells this member when a teammate drafts a move in place of theirs. Returns the function that stops it. */
export function announceReplacedMoves(session: Session): () => void {
  let last: RoomView | undefined;
  return effect(() => {
    const [before, room, me] = [last, session.roomToMove.value, session.me.peek()?.seat];
    last = room;
    if (!room || before?.ply !== room.ply) return;
    for (const { board, seat } of room.drafters) {
      if (seat === me || !before.drafters.some(old => old.board === board && old.seat === me)) continue;
      const [old, now] = [before, room].map(({ draft }) => draft.moves?.[board]);
      const ready = me !== undefined && before.ready.includes(me) ? ' You are no longer Ready.' : '';
      showToast(`${nameOf(session.person(seat))} has replaced your ${old} on board ${board} with ${now}.${ready}`);
    }
  });
}
