/** The service worker, which shows what is pushed. It handles no requests. */

import type { PushMessage } from '../../protocol';
import { keptWords } from './pushWords';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('push', event => {
  const { game, teams, reminder, message }: PushMessage = event.data?.json() ?? {};
  const show = async () => {
    // One that only replaced the game's last would make no sound.
    for (const earlier of await self.registration.getNotifications({ tag: game })) earlier.close();
    const words = await keptWords();
    // The server calls a team that has no name by its side, in English.
    const [white, black] = teams;
    const names = [(white === 'White' && words.white) || white, (black === 'Black' && words.black) || black];
    await self.registration.showNotification(names.join(' – '), { body: words[reminder] || message, tag: game });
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
