import { gamePath } from '../../lib/api/games';
import { download } from '../../lib/ui/download';
import type { MenuItem } from '../../lib/ui/Menu';
import type { Session } from '../../state/session/session';

export function gameDownloads({ view, token }: Session): MenuItem[] {
  const { id } = view.value;
  const save = (route: string, ending: string) => () =>
    download(`${gamePath(id)}/${route}`, `branchess-${id}${ending}`, token);
  return [
    { text: 'Download as PGN', hint: 'One game, whose variations are the branches.', run: save('pgn', '.pgn') },
    { text: 'Download as PGN, a game for each branch', run: save('pgn?leaves=true', '-leaves.pgn') },
    { text: 'Download the record', run: save('record', '.json') },
  ];
}
