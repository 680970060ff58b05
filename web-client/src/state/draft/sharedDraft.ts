import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { beforeTryingAgain, isPassing, messageOf } from '../../lib/api/request';
import { tab } from '../../lib/storage';
import { notify } from '../../lib/toast';
import type { Turn } from '../../protocol';
import type { Session } from '../session/session';

const NOTHING: Turn = {};

/** Edits that the server has not got yet: `to` differs from `from` by them. */
interface Unsynced {
  ply: number;
  from: Turn;
  to: Turn;
}

/**
 * The team's one draft, with this tab's edits shown at once and sent behind. They outlast a lost connection, an
 * outage and a reload. Someone playing alone has no room, so there they simply stay.
 */
export class SharedDraft {
  readonly value: ReadonlySignal<Turn>;
  private readonly unsynced;
  private readonly inFlight = signal(false);
  private readonly stop;

  constructor(private readonly session: Session) {
    const key = `draft.${session.view.value.id}`;
    this.unsynced = signal(tab.get<Unsynced>(key));
    const pending = computed(() =>
      this.unsynced.value?.ply === session.state.value.ply ? this.unsynced.value : undefined,
    );
    this.value = computed(() => pending.value?.to ?? session.deciding.value?.draft ?? NOTHING);
    this.stop = [
      effect(() => {
        // Once its turn has passed it must not come back, as it would after a takeback.
        if (!pending.value) this.unsynced.value = undefined;
        tab.set(key, pending.value);
      }),
      effect(() => {
        const canSync = session.team.value && session.link.value === 'online' && !this.inFlight.value;
        if (canSync && pending.value) this.sync(pending.value);
      }),
    ];
  }

  close(): void {
    for (const stop of this.stop) stop();
  }

  set(to: Turn): void {
    this.unsynced.value = {
      ply: this.session.state.value.ply,
      from: this.unsynced.value?.from ?? this.value.value,
      to,
    };
  }

  private async sync(sent: Unsynced): Promise<void> {
    const { ply, from, to } = sent;
    this.inFlight.value = true;
    try {
      await this.session.send({
        type: 'decide',
        ply,
        after_seq: this.session.view.peek().seq,
        step: { do: 'draft', from, to },
      });
      const now = this.unsynced.value;
      if (now?.ply === ply) this.unsynced.value = now === sent ? undefined : { ...now, from: to };
    } catch (error) {
      if (isPassing(error)) await beforeTryingAgain();
      else if (this.unsynced.value?.ply === ply) {
        notify(messageOf(error));
        this.unsynced.value = undefined;
      }
    }
    this.inFlight.value = false;
  }
}
