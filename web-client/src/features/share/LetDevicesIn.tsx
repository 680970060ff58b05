import { t } from '@lingui/core/macro';
import { navigate } from '../../lib/router';
import { tabStorage } from '../../lib/storage';
import { Button } from '../../lib/ui/Button';

/** Set in this tab by a press. Another site can open the computer's page, but cannot set it. */
export const WANTS_DEVICES = 'wants-devices';

function press(): void {
  tabStorage.set(WANTS_DEVICES, true);
  navigate('/computer');
}

export const LetDevicesIn = () => (
  <Button class="primary" icon="invite" onClick={press}>
    {t`Let other devices in`}
  </Button>
);
