import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import { figurine } from '../../lib/chess/notation';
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
      const [oldMove = '', newMove = ''] = [before, room].map(({ draft }) => figurine(draft.moves?.[board] ?? ''));
      const name = nameOf(session.person(seat));
      const replaced = t`${name} has replaced your ${oldMove} on board ${board} with ${newMove}.`;
      const wasReady = me !== undefined && before.ready.includes(me);
      showToast(wasReady ? t`${replaced} You are no longer Ready.` : replaced);
    }
  });
}
