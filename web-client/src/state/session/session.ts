import { batch, computed, type Signal, signal } from '@preact/signals';
import { api, gameSocketUrl } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { Socket } from '../../lib/api/socket';
import { notify } from '../../lib/toast';
import type {
  Action,
  ClockView,
  GameView,
  Message,
  Person,
  Receipt,
  SeatId,
  SeatsView,
  Side,
  Step,
} from '../../protocol';
import { currentSeat, forgetSeat, keep, keysOf } from '../credentials/games';
import { advance, stepOf } from '../game/updates';
import { Coverage } from './coverage';
import { Rooms } from './rooms';

const STALLED = 'The server cannot save anything for now. The game goes on when it can, and no clock runs until then.';

/** The clocks as the server last gave them, and when that was by `performance.now()`. */
export interface ClockReading {
  clock: ClockView | null;
  at: number;
}

interface Options {
  /** Asks for commentary, evaluation and the overlay's scene. */
  coverage: boolean;
  /** For a screen, which has this token or none, whatever seats the browser holds. */
  screen?: { token?: string };
}

/** One tab's presence in one game: what it knows, and how it acts. */
export class Session {
  readonly view: Signal<GameView>;
  readonly reading: Signal<ClockReading>;
  readonly seats = signal<SeatsView | undefined>(undefined);
  readonly rooms = new Rooms();
  readonly coverage = new Coverage();
  /** The entries that have been heard of one by one, and the `seq` of the whole view that came before them. */
  readonly tail: Signal<{ since: number; steps: (Step & { seq: number })[] }>;
  readonly alone;
  readonly guided;
  /** The history that comes with a seat is all here, so what comes now is new. */
  hasArrived = false;
  private readonly socket: Socket;
  token?: string;
  private lost = false;
  /** Until `auth` is answered a socket gets what the public does, which may be late. */
  private signingIn = false;
  /** Events that were missed carry the clocks of their day; an answer carries today's. */
  private answered?: ClockReading & { seq: number };

  readonly state = computed(() => this.view.value.state);
  readonly me = computed(() => this.person(this.seats.value?.you));
  /** The team whose room this tab is in. */
  readonly team = computed(() =>
    this.me.value?.role === 'applicant' ? undefined : (this.me.value?.side ?? undefined),
  );
  /** The side that this tab plays. Someone playing alone is always on the one to move. */
  readonly side = computed(() => (this.alone ? this.state.value.to_move : this.team.value));
  readonly seesARoom = computed(() => Object.keys(this.rooms.views.value).length > 0);
  readonly ownRoom = computed(() => this.team.value && this.rooms.views.value[this.team.value]);
  /** The room of the team to move, if this tab may see it and it has caught up with the game. */
  readonly deciding = computed(() => {
    const { to_move, ply, over } = this.state.value;
    const room = this.rooms.views.value[to_move];
    return room?.ply === ply && !over ? room : undefined;
  });
  readonly isCaptain = computed(() => Boolean(this.alone) || this.me.value?.role === 'captain');
  readonly isArbiter = computed(() => this.me.value?.role === 'arbiter');
  /** In the audience, or the arbiter. */
  readonly isInsider = computed(() => this.me.value?.side === null);
  readonly ourTurn = computed(
    () => this.view.value.progress.phase === 'playing' && this.side.value === this.state.value.to_move,
  );

  constructor(view: GameView, { coverage, screen }: Options) {
    this.view = signal(view);
    this.tail = signal({ since: view.seq, steps: [] });
    this.reading = signal({ clock: view.clock, at: performance.now() });
    this.alone = screen ? undefined : keysOf(view.id).alone;
    this.guided = signal(Boolean(this.alone?.guided));
    this.token = (screen ?? currentSeat(view.id))?.token;
    this.socket = new Socket({
      url: () => gameSocketUrl(view.id, coverage, this.lost ? undefined : this.view.value.seq),
      greeting: () => {
        this.rooms.reconnected();
        this.signingIn = Boolean(this.token);
        return this.token ? { type: 'auth', token: this.token, since: this.view.value.seq } : { type: 'ping' };
      },
      hear: message => batch(() => this.hear(message)),
      greetingRefused: error => error.code === 'unauthorized' && this.loseSeat(),
    });
  }

  get link() {
    return this.socket.link;
  }

  /** This tab holds a token, and the server has not yet said what it is good for. */
  get awaitsSeat(): boolean {
    return !this.seats.value && this.token !== undefined;
  }

  close(): void {
    this.socket.close();
  }

  person(seat?: SeatId): Person | undefined {
    return this.seats.value?.people.find(person => person.seat === seat);
  }

  teamOf(side?: Side): Person[] {
    return this.seats.value?.people.filter(person => person.side === side && person.role !== 'applicant') ?? [];
  }

  leaveGuide(): void {
    this.guided.value = false;
    keep(this.view.value.id, { alone: this.alone && { ...this.alone, guided: false } });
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
      // The action may be the very thing that has led to another page.
      if (!this.socket.isClosed) notify(messageOf(error));
      return false;
    }
  }

  private hear(message: Message): void {
    if (this.signingIn && message.type !== 'ack') return;
    switch (message.type) {
      case 'snapshot':
        this.lost = false;
        if (message.seq > this.view.value.seq && message.state.ply < this.state.value.ply) {
          notify('The arbiter has taken the last turn back.');
        }
        this.coverage.forgetAfter(message.state.ply);
        this.tail.value = { since: message.seq, steps: [] };
        this.show(message);
        break;
      case 'turn':
      case 'ending':
      case 'progress': {
        const [next, step, tail] = [advance(this.view.value, message), stepOf(message), this.tail.value];
        this.lost = !next;
        if (!next) this.socket.reconnect();
        else if (next !== this.view.value) {
          if (step) this.tail.value = { ...tail, steps: [...tail.steps, { ...step, seq: message.seq }] };
          this.show(next);
        }
        break;
      }
      case 'ack':
        this.signingIn = false;
        if (message.stalled && this.link.value !== 'stalled') notify(STALLED);
        this.answered = { seq: message.seq, clock: message.clock, at: performance.now() };
        if (message.seq === this.view.value.seq) this.reading.value = this.answered;
        break;
      case 'seats':
        this.seats.value = message;
        // The page draws what came before this first.
        setTimeout(() => (this.hasArrived = true));
        break;
      case 'error':
        if (message.id === null && message.error.code === 'unauthorized') this.loseSeat();
        break;
      default:
        this.rooms.hear(message);
        this.coverage.hear(message);
    }
  }

  private show(view: GameView): void {
    this.view.value = view;
    this.reading.value = this.answered?.seq === view.seq ? this.answered : { clock: view.clock, at: performance.now() };
  }

  private loseSeat(): void {
    if (this.token) forgetSeat(this.view.value.id, this.token);
    const cause =
      this.me.value?.role === 'applicant'
        ? 'the captain has not let you in'
        : 'your seat has moved to another device, or has been taken back';
    this.token = undefined;
    this.seats.value = undefined;
    this.rooms.clear();
    notify(`You are only watching now: ${cause}.`);
  }
}
