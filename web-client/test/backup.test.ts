import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let cookie = '';
let online = true;
let stored = new Map();

beforeEach(() => {
  [cookie, online, stored] = ['', true, new Map()];
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', {
    getItem: key => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: key => stored.delete(key),
  });
  vi.stubGlobal('fetch', async (_, { body }) => {
    if (!online) throw new TypeError('offline');
    if (body) cookie = JSON.parse(body).text;
    return { ok: true, json: async () => ({ text: cookie }) };
  });
});
afterEach(() => vi.useRealTimers());

const settle = () => vi.advanceTimersByTimeAsync(5_000);

async function visit() {
  vi.clearAllTimers();
  vi.resetModules();
  await (await import('../src/state/credentials/backup')).keepBackup();
  return { ...(await import('../src/state/credentials/events')), ...(await import('../src/state/credentials/games')) };
}

async function visitAfterAWeek() {
  await settle();
  stored.clear();
  return visit();
}

const seat = token => ({ token, name: 'Аня ♞', invite: 'invite', place: 'white' });

test('what the storage has lost comes back, and what the page has forgotten does not', async () => {
  let page = await visit();
  page.saveEvent('cup', { official: 'organiser' });
  page.saveGame('kept', { seats: [seat('a')] });
  page.saveGame('left', { seats: [seat('b')] });
  await settle();
  online = false;
  page.forgetSeat('left', 'b');
  await settle();
  online = true;
  expect((await visit()).gameCredentials('left').seats).toEqual([]);

  page = await visitAfterAWeek();
  expect(page.ownEvents()).toEqual({ cup: { official: 'organiser' } });
  expect(page.ownGames()).toEqual(['kept']);
  expect(page.gameCredentials('kept').seats).toEqual([seat('a')]);

  page.saveEvent('cup', { official: undefined });
  page.forgetSeat('kept', 'a');
  await settle();
  expect(cookie).toBe('');
});

test('a copy that could not be read is not overwritten, and joins what has been stored since', async () => {
  (await visit()).saveEvent('cup', { official: 'organiser' });
  await settle();
  online = false;
  const page = await visitAfterAWeek();
  online = true;
  page.saveEvent('cup', { member: { token: 'member', team: 1 } });
  expect((await visitAfterAWeek()).ownEvents()).toEqual({
    cup: { official: 'organiser', member: { token: 'member', team: 1 } },
  });
});

test('a full copy keeps the organiser’s place and the latest of the rest', async () => {
  let page = await visit();
  page.saveEvent('cup', { official: 'organiser' });
  for (let n = 1; n <= 50; n++) page.saveEvent(`event-${n}`, { member: { token: 'x'.repeat(64), team: n } });
  page = await visitAfterAWeek();
  expect(cookie.length).toBeLessThanOrEqual(3_800);
  expect(Object.keys(page.ownEvents()).slice(0, 3)).toEqual(['cup', 'event-50', 'event-49']);
  expect(page.ownEvents()).not.toHaveProperty('event-1');
});

test.each(['!', btoa('7'), btoa('[["game", "a", {}]]'), btoa('[null]')])(
  'a damaged copy holds nothing: %s',
  async text => {
    cookie = text;
    expect((await visit()).ownGames()).toEqual([]);
  },
);
