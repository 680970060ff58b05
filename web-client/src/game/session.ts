import { batch, computed, type Signal, signal } from '@preact/signals';
import { api, gamePath, messageOf } from '../api';
import { currentSeat, forgetSeat, keysOf } from '../keyring';
import type { Action, ChatLine, ClockView, GameView, Message, Receipt, SeatsView, Side } from '../protocol';
import { notify } from '../ui/notices';
import { advance } from './events';
import { Socket } from './socket';

/** The clocks as the server last gave them, and when that was by `performance.now()`. */
export interface ClockReading {
  clock: ClockView | null;
  at: number;
}

/** One tab's presence in one game: what it knows, and how it acts. */
export class Session {
  readonly view: Signal<GameView>;
  readonly reading: Signal<ClockReading>;
  readonly seats = signal<SeatsView | undefined>(undefined);
  readonly chat = signal<ChatLine[]>([]);
  readonly alone;
  private readonly socket: Socket;
  private token?: string;
  private lost = false;

  readonly state = computed(() => this.view.value.state);
  readonly me = computed(() => this.seats.value?.people.find(person => person.seat === this.seats.value?.you));
  /** The team that this tab is on. Someone playing alone is always on the one to move. */
  readonly side = computed(() => (this.alone ? this.state.value.to_move : (this.me.value?.side ?? undefined)));
  readonly isCaptain = computed(() => Boolean(this.alone) || this.me.value?.role === 'captain');
  readonly isArbiter = computed(() => this.me.value?.role === 'arbiter');
  readonly ourTurn = computed(
    () => this.view.value.progress.phase === 'playing' && this.side.value === this.state.value.to_move,
  );

  constructor(view: GameView) {
    this.view = signal(view);
    this.reading = signal({ clock: view.clock, at: performance.now() });
    this.alone = keysOf(view.id).alone;
    this.token = currentSeat(view.id)?.token;
    this.socket = new Socket({
      url: () => {
        const since = this.lost ? '' : `?since=${this.view.value.seq}`;
        return `${location.origin.replace('http', 'ws')}${gamePath(view.id)}/ws${since}`;
      },
      greeting: () => (this.token ? { type: 'auth', token: this.token } : { type: 'ping' }),
      hear: message => batch(() => this.hear(message)),
      greetingRefused: error => error.code === 'unauthorized' && this.loseSeat(),
    });
  }

  get link() {
    return this.socket.link;
  }

  close(): void {
    this.socket.close();
  }

  /** Resolves once the server has stored the action. Someone playing alone may say for which `side`. */
  send(action: Action, side: Side = this.state.value.to_move): Promise<Receipt> {
    return this.alone ? api.act(this.view.value.id, this.alone.tokens[side], action) : this.socket.send(action);
  }

  /** As `send`, but a refusal is shown to the user. Resolves to whether it was done. */
  async act(action: Action, side?: Side): Promise<boolean> {
    try {
      await this.send(action, side);
      return true;
    } catch (error) {
      notify(messageOf(error));
      return false;
    }
  }

  private hear(message: Message): void {
    switch (message.type) {
      case 'snapshot':
        this.lost = false;
        this.show(message);
        break;
      case 'turn':
      case 'ending':
      case 'progress': {
        const next = advance(this.view.value, message);
        this.lost = !next;
        if (next) this.show(next);
        else this.socket.reconnect();
        break;
      }
      case 'ack':
        // Events that were missed carry the clocks of their day; an answer carries today's.
        if (message.seq === this.view.value.seq) this.reading.value = { clock: message.clock, at: performance.now() };
        break;
      case 'seats':
        this.seats.value = message;
        break;
      case 'chat':
        if (!this.chat.value.some(({ side, line }) => side === message.side && line === message.line)) {
          this.chat.value = [...this.chat.value, message];
        }
        break;
    }
  }

  private show(view: GameView): void {
    if (view === this.view.value) return;
    this.view.value = view;
    this.reading.value = { clock: view.clock, at: performance.now() };
  }

  private loseSeat(): void {
    if (this.token) forgetSeat(this.view.value.id, this.token);
    this.token = undefined;
    this.seats.value = undefined;
    this.chat.value = [];
    notify('Your seat in this game is no longer valid, so you are watching. Ask for a new invite to join again.');
  }
}
