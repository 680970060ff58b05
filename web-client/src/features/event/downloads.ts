import { t } from '@lingui/core/macro';
import { eventPath } from '../../lib/api/events';
import { download } from '../../lib/ui/download';
import type { MenuItem } from '../../lib/ui/Menu';
import type { EventId } from '../../protocol';

export const eventDownloads = (id: EventId, token?: string): MenuItem[] =>
  [
    [t`Standings for Excel`, 'standings.xlsx', 'standings.xlsx'],
    [t`Standings as CSV`, 'standings.csv', 'standings.csv'],
    [t`Results for Excel`, 'results.xlsx', 'results.xlsx'],
    [t`Results as CSV`, 'results.csv', 'results.csv'],
    [t`All games as PGN`, 'pgn', 'games.pgn'],
  ].map(([text = '', route, name = '']) => ({ text, run: () => download(`${eventPath(id)}/${route}`, name, token) }));
