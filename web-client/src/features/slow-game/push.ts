/** This browser's subscription to Web Push. One serves all its games. */

import { gameApi } from '../../lib/api/games';
import type { PushDevice } from '../../protocol';
import workerUrl from './pushWorker?worker&url';

const BLOCKED = 'Notifications are blocked for this site. Allow them in the browser’s settings.';

export function whyNoPush(): string | undefined {
  if (!isSecureContext) return 'Browsers give notifications only to HTTPS sites, and this server is on plain HTTP.';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return 'This browser takes no notifications. On an iPhone, only a page on the Home Screen does.';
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

/** It may ask for permission, which browsers allow only straight after a press. */
export async function subscribe(): Promise<PushDevice> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(BLOCKED);
  const [{ key }, { pushManager }] = await Promise.all([gameApi.pushKey(), activeWorker()]);
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = await ask().catch(async (error: Error) => {
    // It has one for another key, as after the server's data was replaced.
    if (error.name === 'InvalidStateError' && (await (await pushManager.getSubscription())?.unsubscribe()))
      return ask();
    throw new Error('This browser cannot reach its push service. It needs the internet, and no private window.');
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, p256dh, auth, site: location.origin };
}
