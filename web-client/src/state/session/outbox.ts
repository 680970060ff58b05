import { t } from '@lingui/core/macro';
import { computed, effect, type Signal, signal } from '@preact/signals';
import { hasErrorCode, isOffline, isTransient, messageOf, RequestError, retryDelay } from '../../lib/api/request';
import type { ConnectionState } from '../../lib/api/socket';
import { randomKey } from '../../lib/randomKey';
import { tabSignal, tabStorage } from '../../lib/storage';
import { showToast } from '../../lib/toast';
import type { Action, GameId, Receipt, Side } from '../../protocol';

type TextAction = Extract<Action, { type: 'chat' | 'commentary' | 'call_arbiter' }>;
type TextField = TextAction['type'];

interface SentTurn {
  action: Extract<Action, { type: 'turn' }>;
  side: Side;
}

interface Contents {
  turn?: SentTurn;
  messages: TextAction[];
}

interface Link {
  connection: Signal<ConnectionState>;
  /** In an event. What is said of this game may be read on the page of the next. */
  round?: number;
  /** The `seq` of the game as the page shows it. */
  seq(): number;
  send(action: Action, side?: Side): Promise<Receipt>;
}

/** The game has ended, or its time has sent another turn. */
const isLate = (error: unknown) =>
  hasErrorCode(error, 'game_over') || (error instanceof RequestError && error.kind === 'other_ply');

function notPlayed(error: unknown, round?: number): string {
  const why = isLate(error) ? t`It came too late.` : messageOf(error);
  return round ? t`Your turn in round ${round} was not played. ${why}` : t`Your turn was not played. ${why}`;
}

function notArrived(what: 'turn' | 'message', round?: number): string {
  const sentences = round
    ? {
        turn: t`Your turn in round ${round} has not arrived yet.`,
        message: t`Your message in round ${round} has not arrived yet.`,
      }
    : { turn: t`Your turn has not arrived yet.`, message: t`Your message has not arrived yet.` };
  return [sentences[what], t`It is sent if this tab goes back to that game in time.`].join(' ');
}

/**
 * What a seat has typed, and what it has sent without an answer so far. It is kept in the tab's storage, and whichever
 * of the game's pages is open sends it until the server answers. The server knows a repeated turn by its content and a
 * repeated message by its key, so each arrives once.
 */
export class Outbox {
  private readonly storageKey: string;
  private readonly contents: Signal<Contents>;
  private readonly texts: Signal<Partial<Record<TextField, string>>>;
  private readonly closed = signal(false);
  private readonly isRetrying = signal(false);
  private queue = Promise.resolve();

  readonly turn = computed(() => this.contents.value.turn);

  /** What is typed belongs to the `seat`, and so follows it into its next game. */
  constructor(
    game: GameId,
    seat: string,
    private readonly link: Link,
  ) {
    this.storageKey = `outbox.${game}.${seat}`;
    this.texts = tabSignal(`typed.${seat}`, {});
    this.contents = signal(tabStorage.get<Contents>(this.storageKey) ?? { messages: [] });
    const { turn, messages } = this.contents.value;
    if (turn) this.deliverTurn(turn);
    for (const message of messages) this.enqueue(message);
  }

  close(): void {
    const { turn, messages } = this.contents.value;
    this.closed.value = true;
    if ((turn || messages.length > 0) && this.isDelayed && this.link.connection.value !== 'gone')
      showToast(notArrived(turn ? 'turn' : 'message', this.link.round));
  }

  typed(field: TextField): string {
    return this.texts.value[field] ?? '';
  }

  type(field: TextField, text: string): void {
    if (!this.closed.value) this.texts.value = { ...this.texts.value, [field]: text };
  }

  /** The messages of one kind that are taking longer than usual to arrive. */
  delayed(type: TextAction['type']): string[] {
    return this.isDelayed ? this.contents.value.messages.flatMap(sent => (sent.type === type ? [sent.text] : [])) : [];
  }

  /** What a message's field shows, and how it changes. */
  field(type: TextAction['type']) {
    return { text: this.typed(type), delayed: this.delayed(type), onType: (text: string) => this.type(type, text) };
  }

  sendTurn(turn: SentTurn): void {
    this.update({ turn });
    this.deliverTurn(turn);
  }

  /** Empties the message's field. If the server refuses the message, its text goes back there. */
  sendMessage(action: TextAction): void {
    const message = { ...action, key: randomKey() };
    this.update({ messages: [...this.contents.value.messages, message] });
    this.type(action.type, '');
    this.enqueue(message);
  }

  private get isDelayed(): boolean {
    return this.isRetrying.value || this.link.connection.value !== 'online';
  }

  private update(change: Partial<Contents>): void {
    // The next page has an outbox of its own under the same key.
    if (this.closed.value) return;
    this.contents.value = { ...this.contents.value, ...change };
    tabStorage.set(this.storageKey, this.contents.value);
  }

  /** A turn never waits behind messages. */
  private async deliverTurn(turn: SentTurn): Promise<void> {
    try {
      const receipt = await this.sendUntilAnswered(turn.action, turn.side);
      // Over HTTP the answer can arrive before the update. The draft stays locked until the update is here.
      if (receipt) await this.until(() => this.link.seq() >= receipt.seq);
    } catch (error) {
      showToast(notPlayed(error, this.link.round));
    }
    if (this.turn.value === turn) this.update({ turn: undefined });
  }

  /** Messages go one at a time, so that they keep their order. */
  private enqueue(message: TextAction): void {
    this.queue = this.queue.then(async () => {
      try {
        await this.sendUntilAnswered(message);
      } catch (error) {
        const why = messageOf(error);
        showToast(t`Your message was not sent. ${why}`);
        this.type(message.type, `${message.text} ${this.typed(message.type)}`.trim());
      }
      this.update({ messages: this.contents.value.messages.filter(other => other !== message) });
    });
  }

  /** Resolves to nothing if the page is left first, and rejects if the server refuses. */
  private async sendUntilAnswered(action: Action, side?: Side): Promise<Receipt | undefined> {
    const { connection } = this.link;
    for (;;) {
      await this.until(() => connection.value !== 'connecting' && connection.value !== 'offline');
      if (this.closed.value) return undefined;
      try {
        const receipt = await this.link.send(action, side);
        this.isRetrying.value = false;
        return receipt;
      } catch (error) {
        this.isRetrying.value = isTransient(error);
        if (!isTransient(error)) throw error;
        // The page already shows a lost connection and a stalled server.
        if (!isOffline(error) && connection.value === 'online') showToast(messageOf(error));
        await retryDelay();
      }
    }
  }

  /** Resolves once a condition on signals holds, or the page is left. */
  private async until(condition: () => boolean): Promise<void> {
    let stop = () => {};
    await new Promise<void>(resolve => {
      stop = effect(() => {
        if (this.closed.value || condition()) resolve();
      });
    });
    stop();
  }
}
