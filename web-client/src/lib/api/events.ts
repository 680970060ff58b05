import type {
  CodeAnswer,
  CreatedEvent,
  DeskView,
  EventAction,
  EventId,
  EventList,
  EventReceipt,
  EventSeat,
  EventView,
  JoinRequest,
  Lodge,
  NewEvent,
  OpenedRound,
  ProgressReport,
  Registration,
  Roster,
  TeamDoor,
  TeamInvite,
} from '../../protocol';
import { call, organiserKey, upload } from './request';

export const eventPath = (id: EventId): string => `/api/v1/events/${id}`;

export const events = {
  list: () => call<EventList>('/api/v1/events'),
  create: (event: NewEvent) => call<CreatedEvent>('/api/v1/events', event, organiserKey.value),
  restore: (archive: Blob) => upload<CreatedEvent>('/api/v1/archives', archive),
  roster: (file: Blob) => upload<Roster>('/api/v1/rosters', file),
  redeem: (code: string) => call<CodeAnswer>('/api/v1/codes', { code }),
  view: (id: EventId) => call<EventView>(eventPath(id)),
  door: (id: EventId, invite: string) => call<TeamDoor>(`${eventPath(id)}/invite`, { invite }),
  join: (id: EventId, request: JoinRequest) => call<EventSeat>(`${eventPath(id)}/join`, request),
  register: (id: EventId, request: Registration) => call<TeamInvite>(`${eventPath(id)}/teams`, request),
  lodge: (id: EventId, token: string) => call<Lodge>(`${eventPath(id)}/team`, undefined, token),
  desk: (id: EventId, token: string) => call<DeskView>(`${eventPath(id)}/desk`, undefined, token),
  act: (id: EventId, token: string, action: EventAction) =>
    call<EventReceipt>(`${eventPath(id)}/actions`, action, token),
  open: (id: EventId, token: string, round: number) => call<OpenedRound>(`${eventPath(id)}/rounds`, { round }, token),
  report: (id: EventId, token: string, from: number, to: number) =>
    call<ProgressReport>(`${eventPath(id)}/report?from=${from}&to=${to}`, undefined, token),
  erase: (id: EventId, token: string) => call<EventReceipt>(eventPath(id), undefined, token, 'DELETE'),
};
