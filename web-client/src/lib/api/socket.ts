import { signal } from '@preact/signals';
import type { Action, Control, Message, Receipt } from '../../protocol';
import { offline, Refused } from './request';

/** `stalled`: the server answers, but can store nothing. */
export type Link = 'connecting' | 'online' | 'stalled' | 'offline';

export interface Peer {
  url(): string;
  /** The first command on each new connection. */
  greeting(): Control;
  hear(message: Message): void;
  greetingRefused(error: Refused): void;
}

/** A browser cannot see the server's pings, so the page sends its own to find out that a connection has died. */
const PING_EVERY = 10_000;
/** While the server is in trouble, only an answer tells whether the clocks run. */
const PING_IN_TROUBLE = 2_000;
const ANSWER_WITHIN = 8_000;
const LONGEST_WAIT = 5_000;

/** A WebSocket that comes back by itself. */
export class Socket {
  readonly link = signal<Link>('connecting');
  private socket?: WebSocket;
  private readonly waiting = new Map<number, (answer: Receipt | Refused) => void>();
  private readonly closed = new AbortController();
  private nextId = 1;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private due = 0;

  constructor(private readonly peer: Peer) {
    this.open();
    const { signal } = this.closed;
    addEventListener('online', () => this.check(), { signal });
    addEventListener('offline', () => this.check(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.check(), { signal });
  }

  get isClosed(): boolean {
    return this.closed.signal.aborted;
  }

  private get isUp(): boolean {
    return this.link.value === 'online' || this.link.value === 'stalled';
  }

  send(command: Action | Control): Promise<Receipt> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.reject(offline());
    const id = this.nextId++;
    socket.send(JSON.stringify({ ...command, id }));
    return new Promise((resolve, reject) => {
      const overdue = setTimeout(() => this.reconnect(), ANSWER_WITHIN);
      this.waiting.set(id, answer => {
        clearTimeout(overdue);
        this.waiting.delete(id);
        if (answer instanceof Refused) reject(answer);
        else resolve(answer);
      });
    });
  }

  reconnect(): void {
    this.drop();
    this.link.value = 'offline';
    // Jitter keeps a hall full of phones from all coming back in the same instant.
    this.later(Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2), () => this.open());
  }

  close(): void {
    this.closed.abort();
    this.drop();
  }

  private open(): void {
    const socket = new WebSocket(this.peer.url());
    this.socket = socket;
    this.later(ANSWER_WITHIN, () => this.reconnect());
    socket.onopen = () => this.exchange(this.peer.greeting());
    socket.onclose = () => this.reconnect();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  private check(): void {
    if (!this.socket) this.open();
    else if (this.isUp) this.exchange({ type: 'ping' });
  }

  private async exchange(command: Control): Promise<void> {
    try {
      const { stalled } = await this.send(command);
      this.link.value = stalled ? 'stalled' : 'online';
      this.failures = 0;
      this.later(stalled ? PING_IN_TROUBLE : PING_EVERY, () => this.check());
    } catch (error) {
      if (!(error instanceof Refused) || error.code === 'offline') return;
      this.peer.greetingRefused(error);
      this.reconnect();
    }
  }

  private receive(message: Message): void {
    this.peer.hear(message);
    if (message.type === 'ack') this.waiting.get(Number(message.id))?.(message);
    if (message.type === 'error') {
      if (message.error.code === 'unavailable' && this.isUp) this.suspect();
      this.waiting.get(Number(message.id))?.(new Refused(message.error.code, message.error.message));
    }
  }

  /** Brings the next ping forward, once: refusals that keep coming must not keep putting it off. */
  private suspect(): void {
    if (this.due > performance.now() + PING_IN_TROUBLE) this.later(PING_IN_TROUBLE, () => this.check());
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const answer of [...this.waiting.values()]) answer(offline());
  }

  private later(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.due = performance.now() + delay;
    if (!this.closed.signal.aborted) this.timer = setTimeout(action, delay);
  }
}
