import type { Management } from '../../protocol';
import type { Session } from '../session/session';

export const manage = (session: Session, step: Management) => session.act({ type: 'manage', step });
