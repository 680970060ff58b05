import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { RequestError } from '../../lib/api/request';
import { dropFragment, fragment } from '../../lib/router';
import { useChange, useLoad } from '../../lib/ui/hooks';
import type { EventId } from '../../protocol';
import { eventCredentials, saveEvent } from '../../state/credentials/events';
import { EventAdmin } from '../../state/event/admin';

const REFRESH = 1_500;

/**
 * Loads the officials' view of an event and keeps it up to date. The token comes from the URL, or else from storage.
 */
export function useEventAdmin(id: EventId): { admin?: EventAdmin; error?: unknown } {
  const [refreshes, setRefreshes] = useState(0);
  const linkToken = fragment.value.get('token');
  const token = linkToken ?? eventCredentials(id).official;
  const noLink = new RequestError(
    'unauthorized',
    t`This page needs the organiser’s or an arbiter’s link. The operator can make a new one with \`branchess recover\`.`,
  );
  const { value: view, error } = useLoad(
    () => (token ? eventAdminApi.adminView(id, token) : Promise.reject(noLink)),
    `${token} ${refreshes}`,
    REFRESH,
  );
  // A token is stored only once it has worked, so that a revoked one cannot replace a valid one.
  useLayoutEffect(() => {
    if (!linkToken || !view || error) return;
    saveEvent(id, { official: linkToken, name: view.event.setup.name });
    dropFragment();
  }, [view]);
  useChange(view?.event.setup.name, name => saveEvent(id, { name }));
  const revoked = error instanceof RequestError && (error.code === 'unauthorized' || error.code === 'not_found');
  return {
    admin: view && token && !revoked ? new EventAdmin(view, token, () => setRefreshes(n => n + 1)) : undefined,
    error,
  };
}
