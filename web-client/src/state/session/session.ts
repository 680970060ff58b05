import { t } from '@lingui/core/macro';
import { batch, computed, type Signal, signal } from '@preact/signals';
import { gameApi, gameSocketUrl } from '../../lib/api/games';
import { hasErrorCode, messageOf, type RequestError } from '../../lib/api/request';
import { Socket } from '../../lib/api/socket';
import { showToast } from '../../lib/toast';
import type {
  Action,
  Agreement,
  ClockView,
  CrowdVote,
  GameId,
  GameView,
  Message,
  Person,
  Receipt,
  SeatId,
  SeatsView,
  Side,
  Step,
  Tally,
} from '../../protocol';
import { forgetEventToken } from '../credentials/events';
import { currentSeat, forgetSeat, gameCredentials, saveGame } from '../credentials/games';
import { droppedOffer, noteWithdrawal, wasWithdrawn } from '../game/offers';
import { hasEnded } from '../game/queries';
import { gameTitle } from '../game/text';
import { applyUpdate, stepOf } from '../game/updates';
import { Coverage } from './coverage';
import { Outbox } from './outbox';
import { inOwnLanguage, peopleAfter } from './people';
import { Rooms } from './rooms';

const STALLED = t`The server cannot save anything for now. The game goes on when it can, and no clock runs until then.`;

/** The game that this tab was connected to when it was deleted. */
export const deletedGame = signal<GameId | undefined>(undefined);

/** The clocks as the server last gave them, and when that was by `performance.now()`. */
export interface ClockReading {
  clock: ClockView | null;
  at: number;
}

const sameNames = (a: GameView, b: GameView) => gameTitle(a.setup) === gameTitle(b.setup);

interface Options {
  /** Asks for commentary, evaluation and the overlay's scene. */
  coverage: boolean;
  /** A screen uses this token or none, and ignores the seats that the browser holds. A `hall` faces the teams. */
  screen?: { token?: string; hall: boolean };
}

/** One tab's connection to one game: the state that it has received, and the actions that it sends. */
export class Session {
  readonly view: Signal<GameView>;
  readonly clockReading: Signal<ClockReading>;
  readonly seats = signal<SeatsView | undefined>(undefined);
  /** Why this tab only watches now, and the invite with which it can ask again. */
  readonly lostSeat = signal<{ text: string; invite?: string } | undefined>(undefined);
  /** What this captain asked for, and the other has declined. */
  readonly declined = signal<Agreement | undefined>(undefined);
  private readonly lastTally = signal<Tally | undefined>(undefined);
  readonly outbox: Outbox;
  readonly rooms = new Rooms();
  readonly coverage = new Coverage();
  /** The steps received since the last snapshot, and that snapshot's `seq`. */
  readonly recentSteps: Signal<{ since: number; steps: (Step & { seq: number })[] }>;
  /** Counts the connections whose first command has been answered. */
  readonly connections = signal(0);
  /** False for the teams' hall, since `GET coverage` answers by the public's rule, which shows more. */
  readonly mayFetchCoverage: boolean;
  readonly solo;
  readonly guided;
  /** True once the room's earlier messages have all arrived, so that any further message is new. */
  hasHistory = false;
  private readonly socket: Socket;
  token?: string;
  private isNewConnection = false;
  private missedUpdates = false;
  /** Until `auth` is answered, the socket gets the public's messages, which may be delayed. */
  private awaitsAuth = false;
  /** Updates replayed after a reconnect carry old clock times, and an ack carries the current ones. */
  private lastAck?: ClockReading & Receipt;

  readonly state = computed(() => this.view.value.state);
  /** How a crowd's votes for the turn that is due stand. */
  readonly tally = computed(() =>
    this.lastTally.value?.ply === this.state.value.ply && !hasEnded(this.view.value) ? this.lastTally.value : undefined,
  );
  readonly me = computed(() => this.person(this.seats.value?.you));
  /** The team whose room this tab is in. */
  readonly team = computed(() =>
    this.me.value?.role === 'applicant' ? undefined : (this.me.value?.side ?? undefined),
  );
  /** The side that this tab plays. In a solo game, always the side to move. */
  readonly side = computed(() => (this.solo ? this.state.value.to_move : this.team.value));
  readonly seesARoom = computed(() => Object.keys(this.rooms.views.value).length > 0);
  readonly ownRoom = computed(() => this.team.value && this.rooms.views.value[this.team.value]);
  /** The room of the team to move, if this tab may see it and it has caught up with the game. */
  readonly roomToMove = computed(() => {
    const { to_move, ply } = this.state.value;
    const room = this.rooms.views.value[to_move];
    return room?.ply === ply && !hasEnded(this.view.value) ? room : undefined;
  });
  readonly isCaptain = computed(() => Boolean(this.solo) || this.me.value?.role === 'captain');
  readonly isArbiter = computed(() => this.me.value?.role === 'arbiter');
  /** True for the audience and the arbiter. */
  readonly seesBothRooms = computed(() => this.me.value?.side === null);
  readonly ourTurn = computed(
    () => this.view.value.progress.phase === 'playing' && this.side.value === this.state.value.to_move,
  );
  readonly whyNotOurTurn = computed(() => {
    const { phase } = this.view.value.progress;
    if (hasEnded(this.view.value)) return t`The game has ended.`;
    if (phase !== 'playing') return phase === 'paused' ? t`The game is paused.` : t`The game has not started.`;
    return this.ourTurn.value ? undefined : t`It is not your team’s turn.`;
  });
  /** Without the server, the page cannot know whose clock runs, or whether any does. */
  readonly knowsClocks = computed(
    () => hasEnded(this.view.value) || ['connecting', 'online', 'stalled'].includes(this.connection.value),
  );

  constructor(view: GameView, { coverage, screen }: Options) {
    this.view = signal(view);
    this.recentSteps = signal({ since: view.seq, steps: [] });
    this.clockReading = signal({ clock: view.clock, at: performance.now() });
    this.solo = screen ? undefined : gameCredentials(view.id).alone;
    this.guided = signal(Boolean(this.solo?.guided));
    this.token = (screen ?? currentSeat(view.id))?.token;
    this.mayFetchCoverage = coverage && !(screen?.hall && !screen.token);
    this.socket = new Socket({
      url: () =>
        gameSocketUrl(view.id, coverage, Boolean(screen?.hall), this.missedUpdates ? undefined : this.view.value.seq),
      firstCommand: () => {
        this.rooms.reconnected();
        this.lastTally.value = undefined;
        this.isNewConnection = true;
        this.awaitsAuth = Boolean(this.token);
        return this.token
          ? { type: 'auth', token: this.token, since: this.view.value.seq, beats: true }
          : { type: 'ping' };
      },
      expectsNews: () => !hasEnded(this.view.value),
      onMessage: message => batch(() => this.receive(message)),
      onRejected: error => error.code === 'unauthorized' && this.loseSeat(error.kind),
      onNotOpened: () => this.checkExists(),
    });
    this.outbox = new Outbox(view.id, this.solo ? 'solo' : String(this.token), {
      connection: this.connection,
      round: view.setup.event?.round,
      seq: () => this.view.value.seq,
      send: (action, side) => this.send(action, side),
    });
  }

  get connection() {
    return this.socket.connection;
  }

  /** This tab holds a token, and the server has not yet sent its seat. */
  get isSigningIn(): boolean {
    return !this.seats.value && this.token !== undefined;
  }

  close(): void {
    this.outbox.close();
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
    saveGame(this.view.value.id, { alone: this.solo && { ...this.solo, guided: false } });
  }

  /** Resolves once the server has stored the action. In a solo game, `side` chooses whose token is used. */
  send(action: Action, side: Side = this.state.value.to_move): Promise<Receipt> {
    return this.solo ? gameApi.act(this.view.value.id, this.solo.tokens[side], action) : this.socket.send(action);
  }

  /** In a crowd. Resolves once it is counted. */
  vote(vote: CrowdVote): Promise<Receipt> {
    return this.socket.send({ type: 'crowd_vote', ...vote });
  }

  /** As `send`, but an error is shown to the user. Resolves to whether the action succeeded. */
  async act(action: Action, side?: Side): Promise<boolean> {
    if (action.type === 'agree') this.declined.value = undefined;
    if (action.type === 'agree' || action.type === 'decline')
      noteWithdrawal(this.view.value.id, this.team.value, action.type === 'decline' ? action.to : undefined);
    try {
      await this.send(action, side);
      return true;
    } catch (error) {
      // The action itself may have led to another page, which closes the socket.
      if (!this.socket.isClosed) showToast(messageOf(error));
      return false;
    }
  }

  /** Adds the coverage from before the socket's. The socket always has the latest scene. */
  mergeCoverage(messages: Message[]): void {
    batch(() => {
      for (const message of messages) if (message.type !== 'scene') this.receive(message);
    });
  }

  private receive(message: Message): void {
    if (this.awaitsAuth && message.type !== 'ack') return;
    switch (message.type) {
      case 'snapshot':
        this.receiveSnapshot(message);
        break;
      case 'turn':
      case 'ending':
      case 'progress': {
        const [next, step, recent] = [applyUpdate(this.view.value, message), stepOf(message), this.recentSteps.value];
        this.missedUpdates = !next;
        if (!next) this.socket.reconnect();
        else if (next !== this.view.value) {
          if (step) this.recentSteps.value = { ...recent, steps: [...recent.steps, { ...step, seq: message.seq }] };
          this.noticeDeclined(next);
          this.setView(next);
        }
        break;
      }
      case 'tally':
        this.lastTally.value = message;
        break;
      case 'ack':
        this.awaitsAuth = false;
        if (this.isNewConnection) this.connections.value++;
        this.isNewConnection = false;
        if (message.stalled && !this.lastAck?.stalled) showToast(STALLED);
        this.lastAck = { seq: message.seq, clock: message.clock, stalled: message.stalled, at: performance.now() };
        if (message.seq === this.view.value.seq) this.clockReading.value = this.lastAck;
        break;
      case 'seats':
        this.seats.value = { ...message, people: message.people.map(inOwnLanguage) };
        // Lets the page render the earlier messages first.
        setTimeout(() => (this.hasHistory = true));
        break;
      case 'person':
      case 'left':
        this.seats.value &&= {
          ...this.seats.value,
          people: peopleAfter(this.seats.value.people, message).map(inOwnLanguage),
        };
        break;
      case 'error':
        if (message.id === null && message.error.code === 'unauthorized') this.loseSeat(message.error.kind);
        break;
      default:
        this.rooms.receive(message);
        this.coverage.receive(message);
    }
  }

  private async noticeDeclined(next: GameView): Promise<void> {
    const side = this.isCaptain.value && this.team.value;
    const matter = side && droppedOffer(this.view.value, next, side);
    if (!matter || wasWithdrawn(next.id, side, matter)) return;
    // An invite that was agreed to comes in a message of its own, which is here by the time a ping is answered.
    if (matter === 'audience' || matter === 'arbiter') await this.socket.send({ type: 'ping' }).catch(() => {});
    this.declined.value = matter;
  }

  private receiveSnapshot(view: GameView): void {
    const { seq, state } = this.view.value;
    this.missedUpdates = false;
    // A takeback always lowers the ply. The only other snapshot that comes next in order is a team's new name or mark.
    const isRename = view.seq === seq + 1 && view.state.ply === state.ply && !sameNames(view, this.view.value);
    if (!isRename) {
      if (view.seq > seq && view.state.ply < state.ply) showToast(t`The arbiter has taken the last turn back.`);
      if (view.state.ply !== state.ply) this.lastTally.value = undefined;
      this.coverage.forgetAfter(view.state.ply);
      this.recentSteps.value = { since: view.seq, steps: [] };
    }
    this.setView(view);
  }

  private checkExists(): void {
    const { id } = this.view.value;
    gameApi.view(id).catch(error => {
      if (!hasErrorCode(error, 'not_found') || this.socket.isClosed) return;
      this.socket.giveUp();
      deletedGame.value = id;
    });
  }

  private setView(view: GameView): void {
    this.view.value = view;
    this.clockReading.value =
      this.lastAck?.seq === view.seq ? this.lastAck : { clock: view.clock, at: performance.now() };
  }

  private loseSeat(kind: RequestError['kind']): void {
    const [{ id, setup }, { token }, me] = [this.view.value, this, this.me.value];
    if (!token) return;
    const isRemoved = kind === 'removed_from_game';
    const text = isRemoved
      ? t`You are only watching now: you have been removed from this game.`
      : me?.role === 'applicant'
        ? t`You are only watching now: you have not been let in.`
        : t`You are only watching now: your seat has moved to another device, or has been taken back.`;
    const stored = gameCredentials(id).seats.find(seat => seat.token === token);
    const invite = me?.side ? (this.seats.value?.invites[me.side] ?? stored?.invite) : undefined;
    forgetSeat(id, token);
    // The loss of a seat in the whole event is shown on all its pages, from the stored credentials.
    if (setup.event && !isRemoved) forgetEventToken(setup.event.id, token);
    else this.lostSeat.value = { text, invite: isRemoved ? undefined : invite };
    this.token = undefined;
    this.seats.value = undefined;
    this.rooms.clear();
    showToast(text);
  }
}
