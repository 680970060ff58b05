import type { Session } from '../../state/session/session';
import './ConnectionStatus.css';

export const LINK = {
  connecting: 'Connecting…',
  online: 'Connected',
  stalled: 'Game on hold',
  offline: 'Reconnecting…',
};

export const LinkState = ({ session: { link } }: { session: Session }) => (
  <span class={`link-state ${link.value}`} role="status">
    <span>{LINK[link.value]}</span>
  </span>
);
