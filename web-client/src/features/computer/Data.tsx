/** Backing up, restoring and stopping. */

import { t } from '@lingui/core/macro';
import { hostApi } from '../../lib/api/host';
import { retryDelay } from '../../lib/api/request';
import { confirmFirst } from '../../lib/confirm';
import { toLocalInputValue } from '../../lib/time';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { saveFile } from '../../lib/ui/download';
import { FileButton } from '../../lib/ui/FileButton';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { Host } from './useHost';

const backupName = (ending = '') => `branchess-${toLocalInputValue(Date.now()).replace(/[T:]/g, '-')}${ending}.sqlite`;

async function restore({ key, view }: Host, backup: Blob): Promise<void> {
  // Damaged data cannot be backed up. The server keeps what it replaces in any case.
  const before = await hostApi.backUp(key).catch(() => undefined);
  if (before) saveFile(before, backupName('-before-restore'));
  await hostApi.restore(key, backup);
  const hasRestarted = () =>
    hostApi.view(key).then(
      ({ starts }) => starts !== view.starts,
      () => false,
    );
  while (!(await hasRestarted())) await retryDelay();
  showToast(t`The backup has been restored.`);
}

export function Data({ host, onStopped }: { host: Host; onStopped(): void }) {
  const request = useRequest();
  const folder = host.view.data_folder;
  const backUp = () => request.run(async () => saveFile(await hostApi.backUp(host.key), backupName()));
  const confirmRestore = (backup: File) =>
    confirmFirst({
      title: t`Restore ${backup.name}?`,
      text: t`It replaces all clubs, events and games here. What is here now is first saved to your downloads, as a backup.`,
      verb: t`Restore`,
      run: () => request.run(() => restore(host, backup)),
    });
  const confirmStop = () =>
    confirmFirst({
      title: t`Stop Branchess?`,
      text: t`Everything is saved. Games and their clocks wait until you start it again.`,
      verb: t`Stop Branchess`,
      reversible: true,
      run: () => request.run(() => hostApi.stop(host.key).then(onStopped)),
    });
  return (
    <section class="card stack">
      <h2>{t`Backups`}</h2>
      <p class="muted folder">{t`Everything is kept in ${folder}. A backup is one file with all of it, names and chat included.`}</p>
      <div class="row wraps">
        <Button onClick={backUp}>{t`Save a backup`}</Button>
        <FileButton onFile={confirmRestore}>{t`Restore a backup…`}</FileButton>
        <Button onClick={confirmStop}>{t`Stop Branchess…`}</Button>
      </div>
      {request.busy && <p role="status">{t`One moment…`}</p>}
      <FormError text={request.error} />
    </section>
  );
}
