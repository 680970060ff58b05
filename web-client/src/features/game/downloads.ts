import { t } from '@lingui/core/macro';
import { gamePath } from '../../lib/api/games';
import { download } from '../../lib/ui/download';
import type { MenuItem } from '../../lib/ui/Menu';
import { gameCredentials } from '../../state/credentials/games';
import type { Session } from '../../state/session/session';

export function gameDownloads({ view, token }: Session): MenuItem[] {
  const { id, setup } = view.value;
  // A host has no seat, and the arbiter's invite spares them the broadcast delay.
  const key = token ?? (setup.delay_s > 0 ? gameCredentials(id).invites?.arbiter : undefined);
  const save = (route: string, ending: string, fields?: object) => () =>
    download(`${gamePath(id)}/${route}`, `branchess-${id}${ending}`, key, fields);
  return [
    { text: t`Download as PGN`, hint: t`One game, whose variations are the branches.`, run: save('pgn', '.pgn') },
    { text: t`Download as PGN, a game for each branch`, run: save('pgn?leaves=true', '-leaves.pgn') },
    { text: t`Download the record`, run: save('record', '.json', { names: setup.names }) },
  ];
}
