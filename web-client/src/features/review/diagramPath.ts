import { gamePath } from '../../lib/api/games';
import type { GameView } from '../../protocol';
import { momentAt, momentQuery, type TimelineEntry } from '../../state/game/timeline';

/** The route of a picture of one entry. That of a finished game's last entry has the result, as it counts. */
export function diagramPath(
  { id, progress }: GameView,
  timeline: TimelineEntry[],
  index: number,
  looks: string,
): string {
  const isTheEnd = progress.result && index === timeline.length - 1;
  return `${gamePath(id)}/diagram?${looks}${isTheEnd ? '' : `&${momentQuery(momentAt(timeline, index))}`}`;
}
