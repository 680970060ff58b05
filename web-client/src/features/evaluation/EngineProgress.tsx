import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { isTransient } from '../../lib/api/request';
import { formatPercent } from '../../lib/text';
import { type Loading, useLoad } from '../../lib/ui/hooks';
import type { EngineWork } from '../../protocol';

const POLL = { working: 700, waiting: 4_000 };

/** Asks again until the engine is done. `waits` says whether to keep asking after that too. */
export function useEngineWork<T extends { engine: EngineWork }>(
  load: () => Promise<T | undefined>,
  key: unknown,
  waits: (loading: Loading<T | undefined>) => boolean = () => false,
): Loading<T | undefined> {
  const [attempt, setAttempt] = useState(0);
  const loading = useLoad(load, `${attempt} ${key}`);
  useEffect(() => {
    const state = loading.error ? undefined : loading.value?.engine.state;
    if (state !== 'working' && state !== 'withheld' && !isTransient(loading.error) && !waits(loading)) return;
    const timer = setTimeout(() => setAttempt(attempt + 1), state === 'working' ? POLL.working : POLL.waiting);
    return () => clearTimeout(timer);
  }, [loading]);
  return loading;
}

export function EngineProgress({ work }: { work?: EngineWork }) {
  switch (work?.state) {
    case 'working':
      return (
        <label class="unprinted">
          {t`Going through the game: ${formatPercent(Math.floor((100 * work.done) / work.total) / 100)}`}
          <progress value={work.done} max={work.total} />
        </label>
      );
    case 'withheld':
      return (
        <p class="warning">
          {t`The engine waits while a round of an event is being played on this server, since it could advise a team. This page fills in when the round is over.`}
        </p>
      );
    case 'after_game':
      return <p class="warning">{t`The game is not over, so nothing here says which moves were good.`}</p>;
    default:
      return null;
  }
}
