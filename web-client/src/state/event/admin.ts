import { events } from '../../lib/api/events';
import { api } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { confirmFirst, type Field, REASON } from '../../lib/confirm';
import { notify } from '../../lib/toast';
import type { DeskView, EventReceipt, EventStep, GameId, Ruling } from '../../protocol';

interface Asking {
  title: string;
  verb: string;
  text?: string;
  fields?: Field[];
  mild?: boolean;
}

export class Office {
  readonly event;
  readonly isOrganiser;

  constructor(
    readonly desk: DeskView,
    readonly token: string,
    private readonly refresh: () => void,
  ) {
    this.event = desk.event;
    this.isOrganiser = desk.you === desk.officials[0]?.seat;
  }

  /** A refusal is shown to the user, and resolves to `undefined`. */
  async attempt<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      notify(messageOf(error));
      return undefined;
    } finally {
      this.refresh();
    }
  }

  act(step: EventStep, reason?: string): Promise<EventReceipt | undefined> {
    return this.attempt(events.act(this.event.id, this.token, { step, reason }));
  }

  rule(game: GameId, step: Ruling, reason?: string): Promise<unknown> {
    return this.attempt(api.act(game, this.token, { type: 'rule', step, reason }));
  }

  /** `step` gets the answers to the fields. */
  ask(asking: Asking, step: (...answers: string[]) => EventStep): void {
    confirmFirst({ ...asking, run: (...answers) => this.act(step(...answers)) });
  }

  /** As `ask`, with a reason for the log. */
  askWhy({ fields = [], ...asking }: Asking, step: (...answers: string[]) => EventStep): void {
    confirmFirst({
      ...asking,
      fields: [...fields, REASON],
      run: (...answers) => this.act(step(...answers), answers.at(-1)),
    });
  }
}
