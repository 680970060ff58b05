import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { preference } from '../../lib/storage';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { hasEnded } from '../../state/game/queries';
import { isSlow } from '../../state/game/standing';
import type { Session } from '../../state/session/session';
import { subscribe, whyNoPush } from './push';

/** The endpoint that each seat has switched on. A seat lasts through an event, or a game and its rematches. */
const endpoints = preference<Record<string, string | undefined>>('push', {});

/** Undefined unless this tab is a member's, in a slow game. */
function seatKey(session: Session): string | undefined {
  const { id, setup } = session.view.value;
  const isOffered = session.team.value && isSlow(setup) && !hasEnded(session.view.value) && !session.solo;
  return isOffered ? `${setup.event?.id ?? setup.earlier[0] ?? id} ${session.me.value?.seat}` : undefined;
}

function remember(key: string, endpoint: string | undefined): void {
  endpoints.value = { ...endpoints.value, [key]: endpoint };
}

async function switchPush(session: Session, key: string, on: boolean): Promise<void> {
  const [old, device] = [endpoints.value[key], on ? await subscribe() : undefined];
  if (device) {
    await session.send({ type: 'push_on', device });
    remember(key, device.endpoint);
  }
  if (old && old !== device?.endpoint) await session.send({ type: 'push_off', endpoint: old });
  if (!device) remember(key, undefined);
}

/** Browsers replace a subscription now and then, so each visit gives the server the current one. */
export function usePushRenewal(session: Session): void {
  const key = seatKey(session);
  useEffect(() => {
    if (!key || !endpoints.value[key] || whyNoPush()) return;
    if (Notification.permission === 'granted') switchPush(session, key, true).catch(() => {});
    else remember(key, undefined);
  }, [key]);
}

export function PushSwitch({ session }: { session: Session }) {
  const [key, request, whyNot] = [seatKey(session), useRequest(), whyNoPush()];
  if (!key) return null;
  if (whyNot) return <small class="muted">{whyNot}</small>;
  const isOn = Boolean(endpoints.value[key]);
  return (
    <>
      <label class="checkbox">
        <input
          type="checkbox"
          checked={request.busy ? !isOn : isOn}
          disabled={request.busy}
          onChange={() => request.run(() => switchPush(session, key, !isOn))}
        />
        {t`Notify this device of our turn, a vote and the deadline`}
      </label>
      <FormError text={request.error} />
    </>
  );
}
