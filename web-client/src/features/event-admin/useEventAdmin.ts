/** An official's connection to an event: what it looks like now, and how to act in it. */

import { useLayoutEffect, useState } from 'preact/hooks';
import { events } from '../../lib/api/events';
import { Refused } from '../../lib/api/request';
import { dropFragment, fragment } from '../../lib/router';
import { useChange, useLoad } from '../../lib/ui/hooks';
import type { EventId } from '../../protocol';
import { eventKeys, keepEvent } from '../../state/credentials/events';
import { Office } from '../../state/event/admin';

const REFRESH = 1_500;

/** Takes an official's token from the address, or else from this browser. */
export function useOffice(id: EventId): { office?: Office; error?: unknown } {
  const [asked, setAsked] = useState(0);
  const given = fragment.value.get('token');
  const token = given ?? eventKeys(id).official;
  const noLink = new Refused(
    'unauthorized',
    'This page needs the organiser’s or an arbiter’s link. The operator can make a new one with `branchess recover`.',
  );
  const { value: desk, error } = useLoad(
    () => (token ? events.desk(id, token) : Promise.reject(noLink)),
    `${token} ${asked}`,
    REFRESH,
  );
  // A link is kept only once it has worked, so that a stale one cannot push out a good one.
  useLayoutEffect(() => {
    if (!given || !desk || error) return;
    keepEvent(id, { official: given, name: desk.event.setup.name });
    dropFragment();
  }, [desk]);
  useChange(desk?.event.setup.name, name => keepEvent(id, { name }));
  const revoked = error instanceof Refused && (error.code === 'unauthorized' || error.code === 'not_found');
  return { office: desk && token && !revoked ? new Office(desk, token, () => setAsked(n => n + 1)) : undefined, error };
}
