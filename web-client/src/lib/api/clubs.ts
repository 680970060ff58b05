import type {
  ClubDesk,
  ClubEvent,
  ClubHome,
  ClubId,
  ClubInviteView,
  ClubProgress,
  ClubReceipt,
  ClubSeat,
  ClubStep,
  CreatedClub,
  Deal,
  DealRequest,
  ExerciseAnswer,
  JoinRequest,
  NewClub,
  NewClubEvent,
} from '../../protocol';
import { call, organiserKey, upload } from './request';

export const clubPath = (id: ClubId): string => `/api/v1/clubs/${id}`;

export const clubApi = {
  create: (club: NewClub) => call<CreatedClub>('/api/v1/clubs', club, organiserKey.value),
  restore: (archive: Blob) => upload<CreatedClub>('/api/v1/club-archives', archive),
  desk: (id: ClubId, token: string) => call<ClubDesk>(clubPath(id), undefined, token),
  delete: (id: ClubId, token: string) => call<ClubReceipt>(clubPath(id), undefined, token, 'DELETE'),
  act: (id: ClubId, token: string, step: ClubStep) => call<ClubReceipt>(`${clubPath(id)}/actions`, step, token),
  deal: (id: ClubId, token: string, request: DealRequest) => call<Deal>(`${clubPath(id)}/deals`, request, token),
  start: (id: ClubId, token: string, event: NewClubEvent) => call<ClubEvent>(`${clubPath(id)}/events`, event, token),
  checkInvite: (id: ClubId, invite: string) => call<ClubInviteView>(`${clubPath(id)}/invite`, { invite }),
  join: (id: ClubId, request: JoinRequest) => call<ClubSeat>(`${clubPath(id)}/join`, request),
  home: (id: ClubId, token: string) => call<ClubHome>(`${clubPath(id)}/home`, undefined, token),
  answer: (id: ClubId, token: string, answer: ExerciseAnswer) =>
    call<ClubReceipt>(`${clubPath(id)}/answers`, answer, token),
  progress: (id: ClubId, token: string, from: number, to: number) =>
    call<ClubProgress>(`${clubPath(id)}/progress?from=${from}&to=${to}`, undefined, token),
};
