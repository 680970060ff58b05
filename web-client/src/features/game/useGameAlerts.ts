import { t } from '@lingui/core/macro';
import { useChange, useTitle } from '../../lib/ui/hooks';
import { playSound } from '../../lib/ui/sound';
import { useWakeLock } from '../../lib/ui/visibility';
import { hasEnded } from '../../state/game/queries';
import { isSlow } from '../../state/game/standing';
import { gameTitle } from '../../state/game/text';
import type { Session } from '../../state/session/session';

/** Gets a player's attention with the tab's title and with sounds, and keeps their screen on. */
export function useGameAlerts(session: Session): void {
  const view = session.view.value;
  const ourTurn = session.ourTurn.value && !session.solo;
  const asked = Boolean(session.side.value) && view.progress.offers.some(({ by }) => by !== session.side.value);
  const alert = asked ? t`The opponents are waiting` : ourTurn && t`Your turn`;
  // untranslated: the name of the program.
  useTitle([alert && `● ${alert}`, gameTitle(view.setup), 'Branchess'].filter(Boolean).join(' – '));
  useWakeLock(Boolean(session.me.value) && !hasEnded(view) && !isSlow(view.setup));

  useChange(asked, now => now && playSound('attention'));
  useChange(
    Boolean(session.team.value && session.roomToMove.value?.vote_closes_at),
    opened => opened && playSound('attention'),
  );
  useChange(view, (now, before) => {
    const started = now.progress.phase === 'playing' && before.progress.phase !== 'playing';
    if (hasEnded(now) && !hasEnded(before)) playSound('end');
    else if (started || now.state.ply !== before.state.ply) playSound(ourTurn || started ? 'yourTurn' : 'move');
  });
}
