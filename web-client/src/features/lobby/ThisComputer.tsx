import { t } from '@lingui/core/macro';
import { Link } from '../../lib/ui/Page';
import type { ServerInfo } from '../../protocol';
import { bare } from '../share/LargeAddress';
import { LetDevicesIn } from '../share/LetDevicesIn';

/** Only the lobby on the server's own computer has it. */
export function ThisComputer({ server: { host_port, origins } }: { server: ServerInfo }) {
  if (!host_port) return null;
  const address = origins[0] && bare(origins[0]);
  return (
    <div class="row wraps this-computer">
      {address ? <span>{t`Other devices get in at ${address}`}</span> : <LetDevicesIn />}
      <Link to="/computer">{t`This computer`}</Link>
    </div>
  );
}
