import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { offlineError, RequestError } from '../src/lib/api/request';
import { Socket } from '../src/lib/api/socket';
import { toast } from '../src/lib/toast';
import { Outbox } from '../src/state/session/outbox';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] }));
afterEach(() => vi.useRealTimers().unstubAllGlobals());

const pass = ms => vi.advanceTimersByTimeAsync(ms);

/** A socket to a server that answers in 20 ms until the line is `silent`. */
async function connect({ hidden = false, expectsNews = true } = {}) {
  const line = { silent: false, sent: 0, opened: 0, receive: _ => {} };
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden }));
  vi.stubGlobal(
    'WebSocket',
    class {
      static OPEN = 1;
      readyState = 1;
      constructor() {
        line.opened++;
        line.receive = message => this.onmessage?.({ data: JSON.stringify(message) });
        setTimeout(() => this.onopen?.());
      }
      send(text) {
        line.sent++;
        if (!line.silent) setTimeout(() => line.receive({ type: 'ack', id: JSON.parse(text).id }), 20);
      }
      close() {}
    },
  );
  const { connection } = new Socket({
    url: () => '',
    firstCommand: () => ({ type: 'ping' }),
    expectsNews: () => expectsNews,
    onMessage() {},
  });
  await pass(50);
  return { line, connection };
}

test.each([0, 1_000, 3_400, 3_600])('a line that goes silent after %i ms is doubted within 5 s', async after => {
  const { line, connection } = await connect();
  await pass(after);
  expect(connection.value).toBe('online');
  line.silent = true;
  await pass(5_000);
  expect(connection.value).toBe('doubtful');
  line.silent = false;
  await pass(10_000);
  expect([connection.value, line.opened]).toEqual(['online', 2]);
});

test('a page that wakes doubts at once, and keeps a connection that still answers', async () => {
  const { line, connection } = await connect();
  document.dispatchEvent(new Event('visibilitychange'));
  expect(connection.value).toBe('doubtful');
  await pass(30);
  expect([connection.value, line.opened]).toEqual(['online', 1]);
});

test.each([
  ['hidden', { hidden: true }, false],
  ['showing a game that has ended', { expectsNews: false }, false],
  ['getting news all the time', {}, true],
])('a page that is %s pings every 10 s, no more and no less', async (_, options, hasNews) => {
  const { line } = await connect(options);
  line.sent = 0;
  for (let second = 0; second < 65; second++) {
    if (hasNews) line.receive({ type: 'chat' });
    await pass(1_000);
  }
  expect(line.sent).toBe(6);
});

function link(state) {
  const send = vi.fn(async _ => ({ seq: 0 }));
  return { connection: signal(state), seq: () => 0, send, sent: () => send.mock.calls.map(([action]) => action) };
}

test('what one page could not send, the next sends once and in order', async () => {
  const first = new Outbox('game', 'next page', link('offline'));
  const turn = { type: 'turn', ply: 0, turn: { moves: { 1: 'e4' } } };
  first.sendTurn({ action: turn, side: 'white' });
  first.sendMessage({ type: 'chat', text: 'one' });
  first.sendMessage({ type: 'call_arbiter', text: 'two' });
  first.type('commentary', 'half a thou');
  first.close();
  expect(toast.value).toMatch(/^Your turn has not arrived yet/);

  const line = link('online');
  const second = new Outbox('game', 'next page', line);
  await pass(0);
  expect(line.sent()).toMatchObject([turn, { text: 'one' }, { text: 'two' }]);
  expect(second.typed('commentary')).toBe('half a thou');
  second.close();
  new Outbox('game', 'next page', line);
  await pass(0);
  expect(line.sent()).toHaveLength(3);
});

test('a message without an answer is sent again under its key, and a refused one returns to its field', async () => {
  const line = link('online');
  const outbox = new Outbox('game', 'refusal', line);
  line.send
    .mockRejectedValueOnce(offlineError())
    .mockRejectedValueOnce(new RequestError('forbidden', 'You are muted.'));
  outbox.sendMessage({ type: 'chat', text: 'Nf3' });
  await pass(0);
  expect(outbox.field('chat')).toMatchObject({ text: '', delayed: ['Nf3'] });
  outbox.type('chat', 'or Nc3');
  await pass(1_000);
  const [{ key }, again] = line.sent();
  expect([key.length, again.key]).toEqual([32, key]);
  expect(outbox.field('chat')).toMatchObject({ text: 'Nf3 or Nc3', delayed: [] });
  expect(toast.value).toBe('Your message was not sent. You are muted.');
});

test('what a seat has typed follows it into its next game, and no other seat gets it', () => {
  new Outbox('first game', 'Ana', link('online')).type('chat', 'well pl');
  const typed = seat => new Outbox('second game', seat, link('online')).typed('chat');
  expect([typed('Ana'), typed('Bo')]).toEqual(['well pl', '']);
});

test('a turn that comes too late is named by its round, since the next game may be on show by then', async () => {
  const line = { ...link('online'), round: 1 };
  line.send.mockRejectedValueOnce(new RequestError('game_over', 'The game is over.'));
  new Outbox('game', 'late', line).sendTurn({ action: { type: 'turn', ply: 0, turn: {} }, side: 'white' });
  await pass(0);
  expect(toast.value).toBe('Your turn in round 1 was not played. It came too late.');
});
