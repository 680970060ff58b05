/** Creates a game and opens its page. */

import { t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { hasErrorCode } from '../../lib/api/request';
import { SIDES } from '../../lib/chess/sides';
import { navigate } from '../../lib/router';
import { tabStorage } from '../../lib/storage';
import type { BySide, CreatedGame, NewGame, Settings } from '../../protocol';
import { join, markAsHost, ownName, saveGame } from '../../state/credentials/games';

/** A game from a file, which a new game continues. */
export interface ImportedGame {
  title: string;
  /** An adjourned game keeps its teams, chips and boards. */
  resumes?: { names: BySide<string | null>; settings: Settings };
  create(request: NewGame): Promise<CreatedGame>;
}

/** A game whose creator has no seat in it yet, and the form's values as JSON. */
interface Unjoined {
  form: string;
  game: CreatedGame;
}

/** After a failure between creating and joining, asking for the same game again gives the one that was made. */
export async function startGame(request: NewGame, imported?: ImportedGame): Promise<void> {
  const [form, unjoined] = [JSON.stringify([request, imported]), tabStorage.get<Unjoined>('unjoined')];
  const game = unjoined?.form === form ? unjoined.game : await (imported ?? gameApi).create(request);
  const { id, invites } = game;
  const own = request.challenge && invites[request.challenge];
  saveGame(id, { invites });
  tabStorage.set('unjoined', { form, game });
  try {
    if (own) await join(id, own, ownName.value.trim() || t`Captain`);
    else markAsHost(id);
  } catch (error) {
    if (hasErrorCode(error, 'not_found') || hasErrorCode(error, 'bad_invite')) tabStorage.set('unjoined', undefined);
    throw error;
  }
  tabStorage.set('unjoined', undefined);
  // Against the computer or a stranger there is nobody who must be invited.
  navigate(`/games/${id}${request.computer || request.open ? '' : '#share'}`);
}

/** To the server this is an ordinary unlisted game, in which one browser holds both captains' seats. */
export async function startSolo(guided: boolean): Promise<void> {
  const { id, invites } = await gameApi.create({ listed: false });
  const tokens = { white: '', black: '' };
  const name = t({ message: 'You', comment: 'The name of someone who plays both sides.' });
  for (const side of SIDES) tokens[side] = (await gameApi.join(id, { invite: invites[side] ?? '', name })).token;
  saveGame(id, { alone: { tokens, guided, arbiterInvite: invites.arbiter } });
  navigate(`/games/${id}`);
}
