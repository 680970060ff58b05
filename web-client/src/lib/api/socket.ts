import { signal } from '@preact/signals';
import type { Action, Control, Message, Receipt } from '../../protocol';
import { offlineError, RequestError } from './request';

/** `stalled`: the server answers, but can store nothing. `gone`: it no longer has the game. */
export type ConnectionState = 'connecting' | 'online' | 'stalled' | 'offline' | 'gone';

export interface SocketClient {
  url(): string;
  /** The first command on each new connection. */
  firstCommand(): Control;
  onMessage(message: Message): void;
  onRejected(error: RequestError): void;
  /** A connection has closed without opening. A browser does not say why. */
  onNotOpened(): void;
}

/** A browser cannot see the server's pings, so the page sends its own to find out that a connection has died. */
const PING_EVERY = 10_000;
/** While the server is stalled, only its answer to a ping tells whether the clocks run. */
const PING_WHILE_STALLED = 2_000;
const ANSWER_WITHIN = 8_000;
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
  private timerDue = 0;

  constructor(private readonly client: SocketClient) {
    this.open();
    const untilClosed = { signal: this.closed.signal };
    addEventListener('online', () => this.check(), untilClosed);
    addEventListener('offline', () => this.check(), untilClosed);
    document.addEventListener('visibilitychange', () => document.hidden || this.check(), untilClosed);
  }

  get isClosed(): boolean {
    return this.closed.signal.aborted;
  }

  private get isUp(): boolean {
    return this.connection.value === 'online' || this.connection.value === 'stalled';
  }

  send(command: Action | Control): Promise<Receipt> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.reject(offlineError());
    const id = this.nextId++;
    socket.send(JSON.stringify({ ...command, id }));
    return new Promise((resolve, reject) => {
      const overdue = setTimeout(() => this.reconnect(), ANSWER_WITHIN);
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

  private check(): void {
    if (!this.socket) this.open();
    else if (this.isUp) this.checkIn({ type: 'ping' });
  }

  private async checkIn(command: Control): Promise<void> {
    try {
      const { stalled } = await this.send(command);
      this.connection.value = stalled ? 'stalled' : 'online';
      this.failures = 0;
      this.schedule(stalled ? PING_WHILE_STALLED : PING_EVERY, () => this.check());
    } catch (error) {
      if (!(error instanceof RequestError) || error.code === 'offline') return;
      this.client.onRejected(error);
      this.reconnect();
    }
  }

  private receive(message: Message): void {
    this.client.onMessage(message);
    if (message.type === 'ack') this.pending.get(Number(message.id))?.(message);
    if (message.type === 'error') {
      const { code, message: text, kind } = message.error;
      if (code === 'unavailable' && this.isUp) this.pingSoon();
      this.pending.get(Number(message.id))?.(new RequestError(code, text, kind));
    }
  }

  /** Brings the next ping forward. It never delays the ping, however many errors arrive. */
  private pingSoon(): void {
    if (this.timerDue > performance.now() + PING_WHILE_STALLED) this.schedule(PING_WHILE_STALLED, () => this.check());
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const answer of [...this.pending.values()]) answer(offlineError());
  }

  private schedule(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timerDue = performance.now() + delay;
    if (!this.closed.signal.aborted) this.timer = setTimeout(action, delay);
  }
}
