import type {
  CodeAnswer,
  EventAction,
  EventId,
  EventList,
  EventReceipt,
  EventSeat,
  EventView,
  GameSummary,
  JoinRequest,
  Registration,
  TeamHome,
  TeamInvite,
  TeamRoster,
} from '../../protocol';
import { call } from './request';

export const eventPath = (id: EventId): string => `/api/v1/events/${id}`;

export const eventApi = {
  list: () => call<EventList>('/api/v1/events'),
  lookUpCode: (code: string) => call<CodeAnswer>('/api/v1/codes', { code }),
  /** Its `tables` are left empty. */
  view: (id: EventId) => call<EventView>(`${eventPath(id)}?live=false`),
  tables: (id: EventId) => call<GameSummary[]>(`${eventPath(id)}/tables`),
  checkInvite: (id: EventId, invite: string) => call<TeamRoster>(`${eventPath(id)}/invite`, { invite }),
  join: (id: EventId, request: JoinRequest) => call<EventSeat>(`${eventPath(id)}/join`, request),
  register: (id: EventId, request: Registration) => call<TeamInvite>(`${eventPath(id)}/teams`, request),
  teamHome: (id: EventId, token: string) => call<TeamHome>(`${eventPath(id)}/team`, undefined, token),
  act: (id: EventId, token: string, action: EventAction) =>
    call<EventReceipt>(`${eventPath(id)}/actions`, action, token),
};
