import type {
  CreatedEvent,
  DeskView,
  EventHealth,
  EventId,
  EventReceipt,
  GameId,
  NewEvent,
  OpenedRound,
  ProgressReport,
  RosterLayout,
  RosterPreview,
  Suggestion,
} from '../../protocol';
import { inLanguage } from '../language/server';
import { eventPath } from './events';
import { gamePath } from './games';
import { call, organiserKey, upload } from './request';

/** What the organiser has chosen. The server suggests the rest. */
export type RosterChoices = Partial<RosterLayout> & { encoding?: string; people?: boolean };

/** The calls that only an event's officials make. They are apart so that a player's first load leaves them out. */
export const eventAdminApi = {
  create: (event: NewEvent) => call<CreatedEvent>('/api/v1/events', event, organiserKey.value),
  restore: (archive: Blob) => upload<CreatedEvent>('/api/v1/archives', archive),
  previewRoster: (file: Blob, choices: RosterChoices) => {
    const query = new URLSearchParams(Object.entries(choices).map(([name, value]) => [name, String(value)]));
    return upload<RosterPreview>(`/api/v1/rosters/preview?${query}`, file);
  },
  /** In two requests, so that the large part, which seldom changes, comes from the browser's cache. */
  adminView: async (id: EventId, token: string): Promise<DeskView> => ({
    ...(await call<DeskView>(`${eventPath(id)}/desk?live=false`, undefined, token)),
    ...(await call<EventHealth>(`${eventPath(id)}/health`, undefined, token)),
  }),
  openRound: (id: EventId, token: string, round: number) =>
    call<OpenedRound>(`${eventPath(id)}/rounds`, { round }, token),
  suggestions: (id: GameId, token: string) =>
    call<Suggestion[]>(inLanguage(`${gamePath(id)}/suggestions`), undefined, token),
  report: (id: EventId, token: string, from: number, to: number) =>
    call<ProgressReport>(`${eventPath(id)}/report?from=${from}&to=${to}`, undefined, token),
  delete: (id: EventId, token: string) => call<EventReceipt>(eventPath(id), undefined, token, 'DELETE'),
};
