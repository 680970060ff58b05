import { t } from '@lingui/core/macro';
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { isTransient, messageOf, retryDelay } from '../../lib/api/request';
import { tabStorage } from '../../lib/storage';
import { showToast } from '../../lib/toast';
import type { Turn } from '../../protocol';
import { hasEnded } from '../game/queries';
import type { Session } from '../session/session';

const NOTHING: Turn = {};

/** Edits that the server has not got yet: the difference between `from` and `to`. */
interface Unsynced {
  ply: number;
  from: Turn;
  to: Turn;
}

/**
 * The team's draft. This tab's edits show at once and are sent in the background. They survive a lost connection, an
 * outage and a reload. A solo game has no room, so there they stay local.
 */
export class SharedDraft {
  readonly value: ReadonlySignal<Turn>;
  private readonly unsynced;
  private readonly inFlight = signal(false);
  private readonly stop;

  constructor(private readonly session: Session) {
    const key = `draft.${session.view.value.id}`;
    this.unsynced = signal(tabStorage.get<Unsynced>(key));
    const pending = computed(() =>
      this.unsynced.value?.ply === session.state.value.ply && !hasEnded(session.view.value)
        ? this.unsynced.value
        : undefined,
    );
    this.value = computed(() => pending.value?.to ?? session.roomToMove.value?.draft ?? NOTHING);
    this.stop = [
      effect(() => {
        // Edits are discarded once their turn has passed, so that a takeback does not bring them back.
        const isOvertaken = !pending.value && (this.unsynced.value?.ply ?? Number.NaN) < session.state.value.ply;
        // The outbox speaks for a turn that this tab has sent.
        if (isOvertaken && !session.solo && !session.outbox.turn.peek())
          showToast(t`The turn went before your change to the draft had reached the server.`);
        if (!pending.value) this.unsynced.value = undefined;
        tabStorage.set(key, pending.value);
      }),
      effect(() => {
        const canSync = session.team.value && session.connection.value === 'online' && !this.inFlight.value;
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
      if (isTransient(error)) await retryDelay();
      else if (this.unsynced.value?.ply === ply) {
        showToast(messageOf(error));
        this.unsynced.value = undefined;
      }
    }
    this.inFlight.value = false;
  }
}
