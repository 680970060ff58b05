/** The page's words for notifications. The service worker has no catalogue, so the page leaves them in a cache. */

import type { Reminder, Side } from '../../protocol';

/** An empty one stands for the server's English. */
export type PushWords = Record<Reminder | Side, string>;

const [CACHE, KEY] = ['branchess.push', '/push-words'];

/** Where storage is forbidden or full, notifications stay in English. */
export async function keepWords(words: PushWords): Promise<void> {
  try {
    await (await caches.open(CACHE)).put(KEY, new Response(JSON.stringify(words)));
  } catch {}
}

export async function keptWords(): Promise<Partial<PushWords>> {
  try {
    return (await (await caches.match(KEY, { cacheName: CACHE }))?.json()) ?? {};
  } catch {
    return {};
  }
}
