import { t } from '@lingui/core/macro';
import { SIDES } from '../../lib/chess/sides';
import { confirmFirst } from '../../lib/confirm';
import type { Side } from '../../protocol';
import type { Session } from '../../state/session/session';

export const confirmResigning = (session: Session, side: Side): void =>
  confirmFirst({
    title: t`Resign the game?`,
    text:
      side === 'white'
        ? t`White loses every branch that is still live.`
        : t`Black loses every branch that is still live.`,
    verb: t`Resign the game`,
    run: () => session.act({ type: 'resign' }, side),
  });

/** In a solo game, both captains agree at once. */
export async function offerToStop(session: Session): Promise<void> {
  for (const side of session.solo ? SIDES : [undefined]) await session.act({ type: 'agree', to: 'stop' }, side);
}
