import { t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { hasErrorCode, messageOf } from '../../lib/api/request';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import type { MenuItem } from '../../lib/ui/Menu';
import type { GameId } from '../../protocol';
import { forgetGame, gameCredentials } from '../../state/credentials/games';
import type { Session } from '../../state/session/session';

/** The token or invite with which this browser may delete the game. */
function secretOf(session: Session): string | undefined {
  const { id, setup } = session.view.value;
  if (session.seats.value?.may_delete) return session.token;
  if (setup.event || setup.challenge) return undefined;
  return session.solo?.arbiterInvite ?? gameCredentials(id).invites?.arbiter;
}

async function deleteGame(id: GameId, secret: string): Promise<void> {
  try {
    await gameApi.delete(id, secret);
  } catch (error) {
    if (!hasErrorCode(error, 'not_found')) return showToast(messageOf(error));
  }
  forgetGame(id);
  navigate('/');
  showToast(t`The game has been deleted.`);
}

export function deleteGameItem(session: Session): MenuItem | false {
  const secret = secretOf(session);
  if (!secret) return false;
  return {
    text: t`Delete the game`,
    run: () =>
      confirmFirst({
        title: t`Delete the game?`,
        text: t`Its moves, names, chat and analysis are removed for everyone. This cannot be undone. The other games of a series of rematches stay.`,
        verb: t`Delete the game`,
        run: () => deleteGame(session.view.value.id, secret),
      }),
  };
}
