import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { useChange } from '../../lib/ui/hooks';
import { playSound } from '../../lib/ui/sound';
import { useKept } from '../../lib/ui/useKept';
import type { Notice } from '../../protocol';
import { noticeText } from '../../state/game/notices';
import { isRecent } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { waitingCalls } from './rulings';

/** Shows the arbiter's latest notice until it is dismissed, and the unanswered calls. The chat keeps all of them. */
export function Notices({ session }: { session: Session }) {
  const notices = session.rooms.notices.value;
  const { id, setup } = session.view.value;
  const [arrived, setArrived] = useState<Notice>();
  const [readUntil, setReadUntil] = useKept(`notices-read.${setup.event?.id ?? id}`, 0);
  const missed = notices.filter(notice => notice.kind === 'announcement' && isRecent(notice)).at(-1);
  const latest = arrived ?? (session.isArbiter.value ? undefined : missed);
  const unread = latest && latest.at > readUntil ? latest : undefined;
  useChange(notices.at(-1), notice => {
    if (!notice || !session.hasHistory || (notice.kind === 'call') !== session.isArbiter.value) return;
    playSound('attention');
    // That play goes on is plain to see, and the pause before it is no news any more.
    const goesOn = ['start', 'resume', 'resume_round'].includes(notice.deed.did) && !notice.reason;
    if (goesOn) setArrived(earlier => (earlier?.kind === 'announcement' ? earlier : undefined));
    else if (notice.kind !== 'call') setArrived(notice);
  });
  return (
    <>
      {unread && (
        <div class="request" role="alert">
          <span>{noticeText(unread)}</span>
          <Button onClick={() => setReadUntil(unread.at)}>{t`OK`}</Button>
        </div>
      )}
      {session.isArbiter.value &&
        waitingCalls(notices).map(call => {
          const side = call.side ?? 'white';
          return (
            <div key={side} class="request" role="status">
              <span>{noticeText(call)}</span>
              <Button onClick={() => session.act({ type: 'rule', step: { do: 'answer', side } })}>{t`Answered`}</Button>
            </div>
          );
        })}
    </>
  );
}

export function OwnCall({ session }: { session: Session }) {
  if (session.outbox.delayed('call_arbiter').length > 0)
    return <p class="muted">{t`Still sending your call to the arbiter.`}</p>;
  return !session.isArbiter.value && waitingCalls(session.rooms.notices.value).length > 0 ? (
    <p class="muted">{t`The arbiter has been called.`}</p>
  ) : null;
}
