import { clubApi } from '../../lib/api/clubs';
import { messageOf } from '../../lib/api/request';
import { type ConfirmRequest, confirmFirst } from '../../lib/confirm';
import { showToast } from '../../lib/toast';
import type { ClubDesk, ClubId, ClubReceipt, ClubStep } from '../../protocol';

/** The organiser's view of a club at one time, and the actions that they can take in it. */
export class ClubAdmin {
  constructor(
    readonly id: ClubId,
    readonly desk: ClubDesk,
    readonly token: string,
    readonly refresh: () => void,
  ) {}

  /** Throws if it is refused. */
  send(step: ClubStep): Promise<ClubReceipt> {
    return clubApi.act(this.id, this.token, step).finally(this.refresh);
  }

  /** Resolves to whether it was done. If not, the user has been told why. */
  act(step: ClubStep): Promise<boolean> {
    const failed = (error: unknown) => Boolean(showToast(messageOf(error)));
    return this.send(step).then(() => true, failed);
  }

  /** Asks for confirmation, then sends `step`, which gets the values of the fields. */
  confirm(options: Omit<ConfirmRequest, 'run'>, step: (...answers: string[]) => ClubStep): void {
    confirmFirst({ ...options, run: (...answers) => this.act(step(...answers)) });
  }
}
