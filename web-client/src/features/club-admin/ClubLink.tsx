import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import type { ClubAdmin } from '../../state/club/admin';
import { LargeAddress } from '../share/LargeAddress';
import { OriginPicker, useOrigin } from '../share/ShareLinks';

/** How the class gets in: one QR code for all, and then each chooses their name. */
export function ClubLink({ admin: { id, desk } }: { admin: ClubAdmin }) {
  const [isShown, setShown] = useState(false);
  const choice = useOrigin();
  if (!choice) return null;
  const [here, all] = [desk.members.filter(member => member.is_here).length, desk.members.length];
  return (
    <>
      <OriginPicker {...choice} />
      <div class="row wraps">
        <Button class={here === 0 ? 'primary large' : 'large'} icon="invite" onClick={() => setShown(true)}>
          {t`Show the QR code`}
        </Button>
        <span class="muted">{t`Everyone scans it, and taps their name. Their own cards work too.`}</span>
      </div>
      {isShown && (
        <Dialog title={desk.name} class="fills-screen" onClose={() => setShown(false)}>
          <LargeAddress origin={choice.origin} path={`/clubs/${id}#invite=${desk.invite}`} code={desk.code}>
            <p role="status">{t`Here: ${here} of ${all}`}</p>
          </LargeAddress>
        </Dialog>
      )}
    </>
  );
}
