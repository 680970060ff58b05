import { t } from '@lingui/core/macro';
import type { Session } from '../../state/session/session';
import './ConnectionStatus.css';

export const CONNECTION_TEXT = {
  connecting: t`Connecting…`,
  online: t`Connected`,
  doubtful: t`Checking…`,
  stalled: t`Game on hold`,
  offline: t`Reconnecting…`,
  gone: t`This game is gone`,
};

export const ConnectionStatus = ({ session: { connection } }: { session: Session }) => (
  <span class={`connection-status ${connection.value}`} role="status">
    <span>{CONNECTION_TEXT[connection.value]}</span>
  </span>
);
