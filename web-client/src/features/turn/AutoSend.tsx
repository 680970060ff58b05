/** What goes for the team when its time is up. */

import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { arrowsOf, type Mark } from '../../lib/chess/boardDisplay';
import { figurine } from '../../lib/chess/notation';
import { list } from '../../lib/text';
import { useNow } from '../../lib/ui/hooks';
import { withParts } from '../../lib/ui/withParts';
import type { Branch } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { lowTime, perTurnSeconds } from '../../state/game/standing';
import type { Session } from '../../state/session/session';

const LONGEST_WARNING = 20_000;

/** By `performance.now()`. */
function sendsAt(session: Session): number | undefined {
  const room = session.roomToMove.value;
  return room?.rescue ? room.rescue.at + room.offset : undefined;
}

/** Whether the turn is about to go by itself. */
export function useIsTimeShort(session: Session): boolean {
  const [, redraw] = useState(0);
  const from =
    (sendsAt(session) ?? Number.POSITIVE_INFINITY) - Math.min(LONGEST_WARNING, lowTime(session.view.value.setup));
  const wait = from - performance.now();
  useEffect(() => {
    const timer = wait > 0 && wait < 2 ** 31 ? setTimeout(() => redraw(performance.now()), wait + 1) : undefined;
    return () => clearTimeout(timer);
  });
  return wait <= 0;
}

export function useSecondsToAutoSend(session: Session): number | undefined {
  const isShort = useIsTimeShort(session);
  const now = useNow(isShort);
  return isShort ? Math.max(0, Math.ceil(((sendsAt(session) ?? 0) - now) / 1000)) : undefined;
}

/** The arrow of the move that would be made on a board which has none in the draft. */
export function autoSendMarks(session: Session, { board, fen }: Branch): Mark[] {
  const rescue = session.roomToMove.value?.rescue;
  const san = rescue?.automatic.includes(board) && !rescue.times_out ? rescue.turn.moves?.[board] : undefined;
  return arrowsOf(
    fen,
    san,
    '#55524d',
    t({ message: 'auto', comment: 'On the arrow of an automatic move. Keep it short.' }),
  );
}

/** `seconds` are those until the flag, and are left out in a game with a time for each turn. */
function describeSending(seconds: number | undefined, proposed: string, automatic: string) {
  const opening = seconds === undefined ? t`When the time is up,` : t`In ${seconds} s, to beat the flag,`;
  return withParts({ when: <b>{opening}</b> }, ({ when }) => {
    if (proposed && automatic)
      return t`${when} the draft goes with the proposed ${proposed}, and an automatic ${automatic}.`;
    if (proposed) return t`${when} the draft goes with the proposed ${proposed}.`;
    return automatic ? t`${when} the draft goes with an automatic ${automatic}.` : t`${when} the draft goes as it is.`;
  });
}

/** The draft itself is listed just above. */
export function AutoSend({ editor }: { editor: DraftEditor }) {
  const { session } = editor;
  const [room, seconds] = [session.roomToMove.value, useSecondsToAutoSend(session)];
  const isPerTurn = Boolean(perTurnSeconds(session.view.value.setup.time_control));
  if (!room?.rescue || room.rescue.times_out || (seconds === undefined && !isPerTurn)) return null;
  if (session.connection.value !== 'online' || editor.isBlind.value) return null;
  const { turn, automatic } = room.rescue;
  const added = Object.entries(turn.moves ?? {}).filter(([board]) => !room.draft.moves?.[Number(board)]);
  const group = (isAutomatic: boolean) =>
    list(
      added
        .filter(([board]) => automatic.includes(Number(board)) === isAutomatic)
        .map(([board, san]) => {
          const move = figurine(san);
          return t({ message: `${move} on ${board}`, comment: 'Short for “on board 2”.' });
        }),
    );
  return (
    <p class={`auto-send ${seconds === undefined ? 'muted' : 'warning'}`}>
      {describeSending(isPerTurn ? undefined : seconds, group(false), group(true))}
    </p>
  );
}
