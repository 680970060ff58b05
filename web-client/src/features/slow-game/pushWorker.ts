/** The service worker, which shows what is pushed. It handles no requests. */

import type { PushMessage } from '../../protocol';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('push', event => {
  const { game, teams, message }: PushMessage = event.data?.json() ?? {};
  const show = async () => {
    // One that only replaced the game's last would make no sound.
    for (const earlier of await self.registration.getNotifications({ tag: game })) earlier.close();
    await self.registration.showNotification(teams.join(' – '), { body: message, tag: game });
  };
  event.waitUntil(show());
});

self.addEventListener('notificationclick', event => {
  const path = `/games/${event.notification.tag}`;
  event.notification.close();
  const open = async () => {
    const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    await (tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path));
  };
  event.waitUntil(open());
});
