/** Sending a file to the server, and making games of what is in it. */

import { upload } from '../../lib/api/request';
import { navigate } from '../../lib/router';
import { count, points } from '../../lib/text';
import type { CreatedGame, FileContent, FileGame, FileGames, GameRecord, NewGame } from '../../protocol';
import { keep } from '../../state/credentials/games';
import { outcome } from '../../state/game/text';

const MOST_MIB = 10;

export async function readFile(file: Blob, skip: number): Promise<FileGames> {
  if (file.size > MOST_MIB * 2 ** 20) {
    throw new Error(`A file may hold at most ${MOST_MIB} MiB. Split it and try again.`);
  }
  return upload(`/api/v1/imports?skip=${skip}`, file);
}

/** The form's chips and boards go into the record, whose position stays. */
export function createFrom(record: GameRecord, { settings, ...game }: NewGame): Promise<CreatedGame> {
  const body = { record: { ...record, settings: { ...record.settings, ...settings, fen: record.settings.fen } }, game };
  return upload('/api/v1/imports/games', new Blob([JSON.stringify(body)]));
}

/** Nobody holds an invite, so the game stays as it is. */
export async function replay({ names }: FileGame, record: GameRecord): Promise<void> {
  const { white, black } = names;
  const game = { white: white ?? undefined, black: black ?? undefined, listed: false, ready_check: true };
  const { id } = await createFrom(record, game);
  keep(id, {});
  navigate(`/games/${id}/replay`);
}

export const players = ({ names }: FileGame): string => `${names.white ?? 'White'} – ${names.black ?? 'Black'}`;

export const occasion = ({ event, round, date }: FileGame): string =>
  [event, round && `round ${round}`, date?.replace(/(\.\?\?)+$/, '')].filter(Boolean).join(', ');

export function standing({ ordinary, ply, score, result }: FileContent): string {
  if (ordinary) return `${count(Math.ceil(ply / 2), 'move')}, ${result ? outcome(result) : 'unfinished'}`;
  return `${count(ply, 'turn')}, ${result ? '' : 'adjourned at '}${points(score.white)} : ${points(score.black)}`;
}

/** An ordinary game can go on from its last move too, unless that move itself ended it. */
export const lastPlayable = ({ record, ply, result }: FileContent): number =>
  result && record.log.length === ply ? ply - 1 : ply;
