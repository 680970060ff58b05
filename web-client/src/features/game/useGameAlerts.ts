import { useChange, useTitle } from '../../lib/ui/hooks';
import { sound } from '../../lib/ui/sound';
import { hasEnded } from '../../state/game/queries';
import { fixture } from '../../state/game/text';
import type { Session } from '../../state/session/session';

export function useCues(session: Session): void {
  const view = session.view.value;
  const ourTurn = session.ourTurn.value && !session.alone;
  const asked = Boolean(session.side.value) && view.progress.offers.some(({ by }) => by !== session.side.value);
  const cue = asked ? '● The opponents are waiting – ' : ourTurn ? '● Your turn – ' : '';
  useTitle(`${cue}${fixture(view.setup)} – Branchess`);

  useChange(asked, now => now && sound('attention'));
  useChange(
    Boolean(session.team.value && session.deciding.value?.vote_closes_at),
    opened => opened && sound('attention'),
  );
  useChange(view, (now, before) => {
    const started = now.progress.phase === 'playing' && before.progress.phase !== 'playing';
    if (hasEnded(now) && !hasEnded(before)) sound('end');
    else if (started || now.state.ply !== before.state.ply) sound(ourTurn || started ? 'yourTurn' : 'move');
  });
}
