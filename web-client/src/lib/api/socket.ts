import { signal } from '@preact/signals';
import type { Action, Control, Message, Receipt } from '../../protocol';
import { offlineError, RequestError, refusal } from './request';

/**
 * `doubtful`: an answer is overdue, or the device has just woken. `stalled`: the server answers, but can store nothing.
 * `gone`: it no longer has the game.
 */
export type ConnectionState = 'connecting' | 'online' | 'doubtful' | 'stalled' | 'offline' | 'gone';

export interface SocketClient {
  url(): string;
  /** The first command on each new connection. */
  firstCommand(): Control;
  /** Whether news can come at any moment, so that a silence must be noticed quickly. */
  expectsNews(): boolean;
  onMessage(message: Message): void;
  onRejected(error: RequestError): void;
  /** A connection has closed without opening. A browser does not say why. */
  onNotOpened(): void;
}

/**
 * A browser cannot see the server's pings, so the page sends its own. They find out that a connection has died, and
 * tell the server that the page's script is running.
 */
const PING_EVERY = 10_000;
/** A page in view that expects news pings sooner, but only if it has heard nothing for this long. */
const PING_AFTER_SILENCE = 3_500;
const DOUBT_AFTER = 1_250;
/** While the server is stalled, only its answer to a ping tells whether the clocks run. */
const PING_WHILE_STALLED = 2_000;
const ANSWER_WITHIN = 8_000;
/** A connection seldom outlives a device's sleep, so a new one is tried sooner. */
const ANSWER_ON_WAKING = 3_000;
const LONGEST_WAIT = 5_000;

/** A WebSocket that reconnects by itself. */
export class Socket {
  readonly connection = signal<ConnectionState>('connecting');
  private socket?: WebSocket;
  private readonly pending = new Map<number, (answer: Receipt | RequestError) => void>();
  private readonly closed = new AbortController();
  private nextId = 1;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private doubtTimer?: ReturnType<typeof setTimeout>;
  /** The `auth` or ping whose answer says how the connection is. An older one's answer may predate a sleep. */
  private probe?: Control;
  /** The next ping is no later than this, by `performance.now()`. */
  private pingBy = 0;
  /** By the time of day, which unlike `performance.now()` goes on while a device sleeps. */
  private heardAt = Date.now();

  constructor(private readonly client: SocketClient) {
    this.open();
    const untilClosed = { signal: this.closed.signal };
    addEventListener('online', () => this.wake(), untilClosed);
    addEventListener('offline', () => this.wake(), untilClosed);
    document.addEventListener('visibilitychange', () => document.hidden || this.wake(), untilClosed);
  }

  get isClosed(): boolean {
    return this.closed.signal.aborted;
  }

  private get isUp(): boolean {
    return (
      ['online', 'doubtful', 'stalled'].includes(this.connection.value) && this.socket?.readyState === WebSocket.OPEN
    );
  }

  send(command: Action | Control, within = ANSWER_WITHIN): Promise<Receipt> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.reject(offlineError());
    const id = this.nextId++;
    socket.send(JSON.stringify({ ...command, id }));
    return new Promise((resolve, reject) => {
      const overdue = setTimeout(() => this.reconnect(), within);
      this.pending.set(id, answer => {
        clearTimeout(overdue);
        this.pending.delete(id);
        if (answer instanceof RequestError) reject(answer);
        else resolve(answer);
      });
    });
  }

  reconnect(): void {
    this.disconnect();
    this.connection.value = 'offline';
    // Jitter keeps many clients from all reconnecting at the same instant.
    this.schedule(Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2), () => this.open());
  }

  close(): void {
    this.closed.abort();
    this.disconnect();
  }

  /** Closes for good, since there is nothing left to connect to. */
  giveUp(): void {
    this.close();
    this.connection.value = 'gone';
  }

  private open(): void {
    const socket = new WebSocket(this.client.url());
    this.socket = socket;
    this.schedule(ANSWER_WITHIN, () => this.reconnect());
    if (this.connection.value === 'connecting') this.doubtAfter(PING_AFTER_SILENCE);
    socket.onopen = () => {
      socket.onclose = () => this.reconnect();
      this.checkIn(this.client.firstCommand());
    };
    socket.onclose = () => {
      this.reconnect();
      this.client.onNotOpened();
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  private wake(): void {
    if (!this.socket) this.open();
    else if (this.isUp) {
      this.connection.value = 'doubtful';
      this.checkIn({ type: 'ping' }, ANSWER_ON_WAKING);
    }
  }

  private ping(): void {
    // A laptop whose lid was closed may wake without any event.
    if (Date.now() - this.heardAt > 2 * PING_EVERY) this.wake();
    else this.checkIn({ type: 'ping' });
  }

  private doubtAfter(delay: number): void {
    clearTimeout(this.doubtTimer);
    this.doubtTimer = setTimeout(() => (this.connection.value = 'doubtful'), delay);
  }

  private async checkIn(command: Control, within?: number): Promise<void> {
    this.probe = command;
    clearTimeout(this.timer);
    if (this.connection.value === 'online' || this.connection.value === 'stalled') this.doubtAfter(DOUBT_AFTER);
    try {
      const { stalled } = await this.send(command, within);
      if (this.probe !== command) return;
      this.probe = undefined;
      clearTimeout(this.doubtTimer);
      this.failures = 0;
      this.pingBy = performance.now() + (stalled ? PING_WHILE_STALLED : PING_EVERY);
      this.connection.value = stalled ? 'stalled' : 'online';
      this.schedulePing();
    } catch (error) {
      if (!(error instanceof RequestError) || error.code === 'offline') return;
      this.client.onRejected(error);
      this.reconnect();
    }
  }

  private receive(message: Message): void {
    this.heardAt = Date.now();
    this.client.onMessage(message);
    if (message.type === 'ack') this.pending.get(Number(message.id))?.(message);
    if (message.type === 'error') {
      if (message.error.code === 'unavailable')
        this.pingBy = Math.min(this.pingBy, performance.now() + PING_WHILE_STALLED);
      this.pending.get(Number(message.id))?.(refusal(message.error));
    }
    if (this.isUp && !this.probe) this.schedulePing();
  }

  /** Called when a message arrives, never from a timer: a hidden tab runs a chain of timers only once a minute. */
  private schedulePing(): void {
    const isWatched = !document.hidden && this.client.expectsNews();
    const delay = Math.min(this.pingBy - performance.now(), isWatched ? PING_AFTER_SILENCE : PING_EVERY);
    this.schedule(delay, () => this.ping());
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    clearTimeout(this.doubtTimer);
    this.probe = undefined;
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const answer of [...this.pending.values()]) answer(offlineError());
  }

  private schedule(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.closed.signal.aborted) this.timer = setTimeout(action, delay);
  }
}
