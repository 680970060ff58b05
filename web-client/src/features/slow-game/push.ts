/** This browser's subscription to Web Push. One serves all its games. */

import { t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { sideName } from '../../lib/chess/sides';
import { serverMessage } from '../../lib/language/server';
import type { PushDevice, Reminder } from '../../protocol';
import { keepWords, type PushWords } from './pushWords';
import workerUrl from './pushWorker?worker&url';

const BLOCKED = t`Notifications are blocked for this site. Allow them in the browser’s settings.`;

export function whyNoPush(): string | undefined {
  if (!isSecureContext) return t`Browsers give notifications only to HTTPS sites, and this server is on plain HTTP.`;
  // untranslated: names of the browser's features.
  const isSupported = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  if (!isSupported) return t`This browser takes no notifications. On an iPhone, only a page on the Home Screen does.`;
  return Notification.permission === 'denied' ? BLOCKED : undefined;
}

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerUrl);
  const coming = registration.active ? null : (registration.installing ?? registration.waiting);
  while (coming && !registration.active && coming.state !== 'redundant') {
    await new Promise(resolve => coming.addEventListener('statechange', resolve, { once: true }));
  }
  return registration;
}

function pageWords(): PushWords {
  const say = (kind: Reminder) => serverMessage({ kind, message: '' });
  return {
    turn: say('turn'),
    vote: say('vote'),
    second_vote: say('second_vote'),
    deadline: say('deadline'),
    white: sideName('white'),
    black: sideName('black'),
  };
}

/** It may ask for permission, which browsers allow only straight after a press. */
export async function subscribe(): Promise<PushDevice> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(BLOCKED);
  const [{ key }, { pushManager }] = await Promise.all([gameApi.pushKey(), activeWorker(), keepWords(pageWords())]);
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = await ask().catch(async (error: Error) => {
    // It has one for another key, as after the server's data was replaced.
    if (error.name === 'InvalidStateError' && (await (await pushManager.getSubscription())?.unsubscribe()))
      return ask();
    throw new Error(t`This browser cannot reach its push service. It needs the internet, and no private window.`);
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, p256dh, auth, site: location.origin };
}
