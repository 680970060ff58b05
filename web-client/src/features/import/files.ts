/** Uploads a game file, and creates games from its content. */

import { plural, t } from '@lingui/core/macro';
import { upload } from '../../lib/api/request';
import { sideName } from '../../lib/chess/sides';
import { inLanguage } from '../../lib/language/server';
import { navigate } from '../../lib/router';
import { formatPoints } from '../../lib/text';
import type { CreatedGame, FileContent, FileGame, FileGames, GameRecord, NewGame } from '../../protocol';
import { saveGame } from '../../state/credentials/games';
import { formatOutcome } from '../../state/game/text';

const MAX_MIB = 10;

export async function readFile(file: Blob, skip: number, encoding?: string): Promise<FileGames> {
  if (file.size > MAX_MIB * 2 ** 20) {
    throw new Error(t`A file may hold at most ${MAX_MIB} MiB. Split it and try again.`);
  }
  return upload(inLanguage(`/api/v1/imports?skip=${skip}${encoding ? `&encoding=${encoding}` : ''}`), file);
}

/** Creates a game from a record, with the form's chips and boards and the record's starting position. */
export function createFrom(record: GameRecord, { settings, ...game }: NewGame): Promise<CreatedGame> {
  const body = { record: { ...record, settings: { ...record.settings, ...settings, fen: record.settings.fen } }, game };
  return upload('/api/v1/imports/games', new Blob([JSON.stringify(body)]));
}

/** Creates an unlisted game and opens its replay. The invites are discarded, so nobody can play on. */
export async function openReplay({ names }: FileGame, record: GameRecord): Promise<void> {
  const { white, black } = names;
  const game = { white: white ?? undefined, black: black ?? undefined, listed: false, ready_check: true };
  const { id } = await createFrom(record, game);
  saveGame(id, { replayOnly: true });
  navigate(`/games/${id}/replay`);
}

export const players = ({ names }: FileGame): string =>
  `${names.white ?? sideName('white')} – ${names.black ?? sideName('black')}`;

export const describeEvent = ({ event, round, date }: FileGame): string =>
  [event, round && t`round ${round}`, date?.replace(/(\.\?\?)+$/, '')].filter(Boolean).join(', ');

export function describeProgress({ ordinary, ply, score, result }: FileContent): string {
  if (ordinary) {
    const moves = Math.ceil(ply / 2);
    return result
      ? t`${plural(moves, { one: '# move', other: '# moves' })}, ${formatOutcome(result)}`
      : t`${plural(moves, { one: '# move', other: '# moves' })}, unfinished`;
  }
  const points = `${formatPoints(score.white)} : ${formatPoints(score.black)}`;
  return result
    ? t`${plural(ply, { one: '# turn', other: '# turns' })}, ${points}`
    : t`${plural(ply, { one: '# turn', other: '# turns' })}, adjourned at ${points}`;
}

/** An ordinary game can go on from its last move too, unless that move itself ended it. */
export const lastPlayable = ({ record, ply, result }: FileContent): number =>
  result && record.log.length === ply ? ply - 1 : ply;
