import { eventApi } from '../../lib/api/events';
import { gameApi } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { type ConfirmRequest, confirmFirst, REASON_FIELD } from '../../lib/confirm';
import { showToast } from '../../lib/toast';
import type { Deed, DeskView, EventReceipt, EventStep, GameId, Notice, Ruling } from '../../protocol';

type ConfirmOptions = Omit<ConfirmRequest, 'run'>;

/** An official's view of an event at one time, and the actions that they can take in it. */
export class EventAdmin {
  readonly event;
  readonly isOrganiser;

  constructor(
    readonly view: DeskView,
    readonly token: string,
    private readonly refresh: () => void,
  ) {
    this.event = view.event;
    this.isOrganiser = view.you === view.officials[0]?.seat;
  }

  /** The log's latest line about any of these deeds. */
  lastNotice(...deeds: Deed['did'][]): Notice | undefined {
    return this.view.log.filter(({ deed }) => deeds.includes(deed.did)).at(-1);
  }

  /** Awaits a request and refreshes the view. An error is shown to the user, and resolves to `undefined`. */
  async attempt<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      showToast(messageOf(error));
      return undefined;
    } finally {
      this.refresh();
    }
  }

  act(step: EventStep, reason?: string): Promise<EventReceipt | undefined> {
    return this.attempt(eventApi.act(this.event.id, this.token, { step, reason }));
  }

  rule(game: GameId, step: Ruling, reason?: string): Promise<boolean> {
    return this.attempt(gameApi.act(game, this.token, { type: 'rule', step, reason })).then(Boolean);
  }

  /** Asks for confirmation, then sends `step`, which gets the values of the fields. */
  confirm(options: ConfirmOptions, step: (...answers: string[]) => EventStep): void {
    confirmFirst({ ...options, run: (...answers) => this.act(step(...answers)).then(Boolean) });
  }

  /** As `confirm`, and also asks for a reason for the log. */
  confirmWithReason({ fields = [], ...options }: ConfirmOptions, step: (...answers: string[]) => EventStep): void {
    confirmFirst({
      ...options,
      fields: [...fields, REASON_FIELD],
      run: (...answers) => this.act(step(...answers), answers.at(-1)).then(Boolean),
    });
  }
}
