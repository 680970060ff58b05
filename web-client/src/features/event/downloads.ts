import { eventPath } from '../../lib/api/events';
import { download } from '../../lib/ui/download';
import type { MenuItem } from '../../lib/ui/Menu';
import type { EventId } from '../../protocol';

export const eventDownloads = (id: EventId, token?: string): MenuItem[] =>
  [
    ['Standings for Excel', 'standings.xlsx', 'standings.xlsx'],
    ['Standings as CSV', 'standings.csv', 'standings.csv'],
    ['Results for Excel', 'results.xlsx', 'results.xlsx'],
    ['Results as CSV', 'results.csv', 'results.csv'],
    ['All games as PGN', 'pgn', 'games.pgn'],
  ].map(([text = '', route, name = '']) => ({ text, run: () => download(`${eventPath(id)}/${route}`, name, token) }));
