import { useGameAlerts } from '../features/game/useGameAlerts';
import { NoTimeline } from '../features/review/NoTimeline';
import { Review } from '../features/review/Review';
import { useTimeline } from '../features/review/useTimeline';
import { useClosable } from '../lib/ui/hooks';
import type { GameView } from '../protocol';
import { Session } from '../state/session/session';

export default function TreePage({ view }: { view: GameView }) {
  const session = useClosable(() => new Session(view, { coverage: true }));
  const { value: timeline, error } = useTimeline(session);
  useGameAlerts(session);
  return timeline ? <Review session={session} timeline={timeline} replay={false} /> : <NoTimeline error={error} />;
}
