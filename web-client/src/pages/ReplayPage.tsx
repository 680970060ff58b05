import { Review } from '../features/review/Review';
import { useTimeline } from '../features/review/useTimeline';
import { useOwned, useTitle } from '../lib/ui/hooks';
import type { GameView } from '../protocol';
import { fixture } from '../state/game/text';
import { Session } from '../state/session/session';

export function ReplayPage({ view }: { view: GameView }) {
  const session = useOwned(() => new Session(view, { coverage: true }));
  const moments = useTimeline(session);
  useTitle(`Replay of ${fixture(view.setup)} – Branchess`);
  return moments ? <Review session={session} moments={moments} replay /> : null;
}
