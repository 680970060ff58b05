import { eventApi } from '../../lib/api/events';
import { useLoad } from '../../lib/ui/hooks';
import type { EventId } from '../../protocol';

const REFRESH = 2_000;

/** Loads an event's public view, and keeps it up to date. */
export const usePublicEvent = (id: EventId) => useLoad(() => eventApi.view(id), id, REFRESH);
