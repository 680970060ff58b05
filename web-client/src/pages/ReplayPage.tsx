import { t } from '@lingui/core/macro';
import { NoTimeline } from '../features/review/NoTimeline';
import { Review } from '../features/review/Review';
import { useTimeline } from '../features/review/useTimeline';
import { useClosable, useTitle } from '../lib/ui/hooks';
import type { GameView } from '../protocol';
import { gameTitle } from '../state/game/text';
import { Session } from '../state/session/session';

export default function ReplayPage({ view }: { view: GameView }) {
  const session = useClosable(() => new Session(view, { coverage: true }));
  const { value: timeline, error } = useTimeline(session);
  useTitle(t`Replay of ${gameTitle(view.setup)} – Branchess`);
  return timeline ? <Review session={session} timeline={timeline} replay /> : <NoTimeline error={error} />;
}
