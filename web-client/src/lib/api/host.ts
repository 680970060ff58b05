import type { ClubId, CreatedClub, HostChoices, HostView } from '../../protocol';
import { call, fetchFile, upload } from './request';

const HOST = '/api/v1/host';

/** For the person at the server's own computer. */
export const hostApi = {
  view: (key: string) => call<HostView>(HOST, undefined, key),
  choose: (key: string, choices: HostChoices) => call<HostView>(HOST, choices, key, 'PUT'),
  openClub: (key: string, id: ClubId) => call<CreatedClub>(`${HOST}/clubs/${id}`, {}, key),
  backUp: (key: string) => fetchFile(`${HOST}/backup`, key),
  restore: (key: string, backup: Blob) => upload<object>(`${HOST}/backup`, backup, key, 'PUT'),
  stop: (key: string) => call<object>(`${HOST}/stop`, {}, key),
};
