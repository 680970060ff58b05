/** An official's connection to an event: what it looks like now, and how to act in it. */

import { useLayoutEffect, useState } from 'preact/hooks';
import { api, messageOf, Refused } from '../../api';
import type { DeskView, EventId, EventReceipt, EventStep, GameId, Ruling } from '../../protocol';
import { dropFragment, fragment } from '../../router';
import { confirmFirst, type Field, REASON } from '../../ui/Dialog';
import { useChange, useLoad } from '../../ui/hooks';
import { notify } from '../../ui/notices';
import { events } from '../api';
import { eventKeys, keepEvent } from '../keys';

const REFRESH = 1_500;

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

/** Takes an official's token from the address, or else from this browser. */
export function useOffice(id: EventId): { office?: Office; error?: unknown } {
  const [asked, setAsked] = useState(0);
  const given = fragment.value.get('token');
  const token = given ?? eventKeys(id).official;
  const noLink = new Refused(
    'unauthorized',
    'This page needs the organiser’s or an arbiter’s link. The operator can make a new one with `branchess recover`.',
  );
  const { value: desk, error } = useLoad(
    () => (token ? events.desk(id, token) : Promise.reject(noLink)),
    `${token} ${asked}`,
    REFRESH,
  );
  // A link is kept only once it has worked, so that a stale one cannot push out a good one.
  useLayoutEffect(() => {
    if (!given || !desk || error) return;
    keepEvent(id, { official: given, name: desk.event.setup.name });
    dropFragment();
  }, [desk]);
  useChange(desk?.event.setup.name, name => keepEvent(id, { name }));
  const revoked = error instanceof Refused && (error.code === 'unauthorized' || error.code === 'not_found');
  return { office: desk && token && !revoked ? new Office(desk, token, () => setAsked(n => n + 1)) : undefined, error };
}
