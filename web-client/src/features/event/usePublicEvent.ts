import { eventApi } from '../../lib/api/events';
import { hasErrorCode } from '../../lib/api/request';
import { type Loading, useLoad } from '../../lib/ui/hooks';
import type { EventId, EventView, GameSummary } from '../../protocol';

const REFRESH = 2_000;

/** Loads an event's public view, and keeps it up to date. There is none once the event has been deleted. */
export function usePublicEvent(id: EventId): Loading<EventView> {
  const { value, error } = useLoad(() => eventApi.view(id), id, REFRESH);
  return { value: hasErrorCode(error, 'not_found') ? undefined : value, error };
}

/** The boards of the round's games, kept up to date. */
export const useTables = (id: EventId): Loading<GameSummary[]> => useLoad(() => eventApi.tables(id), id, REFRESH);
