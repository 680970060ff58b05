import type { Session } from '../../state/session/session';
import './ConnectionStatus.css';

export const CONNECTION_TEXT = {
  connecting: 'Connecting…',
  online: 'Connected',
  doubtful: 'Checking…',
  stalled: 'Game on hold',
  offline: 'Reconnecting…',
  gone: 'This game is gone',
};

export const ConnectionStatus = ({ session: { connection } }: { session: Session }) => (
  <span class={`connection-status ${connection.value}`} role="status">
    <span>{CONNECTION_TEXT[connection.value]}</span>
  </span>
);
