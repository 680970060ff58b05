/** Creates a game and opens its page. */

import { gameApi } from '../../lib/api/games';
import { SIDES } from '../../lib/chess/sides';
import { navigate } from '../../lib/router';
import type { BySide, CreatedGame, NewGame, Settings } from '../../protocol';
import { join, markAsHost, saveGame } from '../../state/credentials/games';
import { withPosition } from './PositionField';

/** A game from a file, which a new game continues. */
export interface ImportedGame {
  title: string;
  /** An adjourned game keeps its teams, chips and boards. */
  resumes?: { names: BySide<string | null>; settings: Settings };
  create(request: NewGame): Promise<CreatedGame>;
}

export async function startGame(request: NewGame, name: string, create = gameApi.create): Promise<void> {
  const { id, invites } = await create(await withPosition(request));
  const own = request.challenge && invites[request.challenge];
  saveGame(id, { invites });
  if (own) await join(id, own, name);
  else markAsHost(id);
  // Against the computer there is nobody who must be invited.
  navigate(`/games/${id}${request.computer ? '' : '#share'}`);
}

/** To the server this is an ordinary unlisted game, in which one browser holds both captains' seats. */
export async function startSolo(guided: boolean): Promise<void> {
  const { id, invites } = await gameApi.create({ listed: false });
  const tokens = { white: '', black: '' };
  for (const side of SIDES) tokens[side] = (await gameApi.join(id, { invite: invites[side] ?? '', name: 'You' })).token;
  saveGame(id, { alone: { tokens, guided } });
  navigate(`/games/${id}`);
}
