import { useLayoutEffect } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { useLoadWithRetry } from '../../lib/ui/hooks';
import { hasEnded } from '../../state/game/queries';
import type { Session } from '../../state/session/session';

/**
 * A socket starts with only the latest coverage. While `wanted`, this adds the rest: at once, and again after a
 * reconnect, a takeback and the game's end.
 */
export function useAllCoverage(session: Session, wanted = true): void {
  const [view, connections] = [session.view.value, session.connections.value];
  const fetches = wanted && session.mayFetchCoverage && connections > 0;
  const key = fetches && `${connections} ${session.recentSteps.value.since} ${hasEnded(view)}`;
  const { value } = useLoadWithRetry(
    async () => ({ key, messages: fetches ? await gameApi.coverage(view.id, session.token) : [] }),
    key,
  );
  useLayoutEffect(() => {
    if (value?.key === key) session.mergeCoverage(value.messages);
  }, [value]);
}
