import { useCues } from '../features/game/useGameAlerts';
import { Review } from '../features/review/Review';
import { useTimeline } from '../features/review/useTimeline';
import { useOwned } from '../lib/ui/hooks';
import type { GameView } from '../protocol';
import { Session } from '../state/session/session';

export function TreePage({ view }: { view: GameView }) {
  const session = useOwned(() => new Session(view, { coverage: true }));
  const moments = useTimeline(session);
  useCues(session);
  return moments ? <Review session={session} moments={moments} replay={false} /> : null;
}
