import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clubApi } from '../../lib/api/clubs';
import { hasErrorCode, RequestError } from '../../lib/api/request';
import { dropFragment, fragment } from '../../lib/router';
import { useLoad } from '../../lib/ui/hooks';
import type { ClubId } from '../../protocol';
import { ClubAdmin } from '../../state/club/admin';
import { clubCredentials, saveClub } from '../../state/credentials/clubs';

const REFRESH = 1_500;

/** Loads the organiser's view of a club and keeps it up to date. The token comes from the URL, or else from storage. */
export function useClubAdmin(id: ClubId): { admin?: ClubAdmin; error?: unknown } {
  const [refreshes, setRefreshes] = useState(0);
  const token = fragment.value.get('token') ?? clubCredentials(id).organiser;
  const load = async () => {
    const unlessRevoked = (error: unknown) => (hasErrorCode(error, 'unauthorized') ? undefined : Promise.reject(error));
    const desk = token && (await clubApi.desk(id, token).catch(unlessRevoked));
    if (token && desk) return { token, desk };
    throw new RequestError(
      'unauthorized',
      t`This page needs the organiser’s link. On the computer that Branchess runs on, “This computer” in the lobby opens any club.`,
    );
  };
  const { value, error } = useLoad(load, `${token} ${refreshes}`, REFRESH);
  // A token is stored only once it has worked, so that a revoked one cannot replace a valid one.
  useLayoutEffect(() => {
    if (!value) return;
    saveClub(id, { organiser: value.token, name: value.desk.name });
    if (value.token === fragment.value.get('token')) dropFragment();
  }, [value?.token, value?.desk.name]);
  const isGone = hasErrorCode(error, 'unauthorized') || hasErrorCode(error, 'not_found');
  const refresh = () => setRefreshes(count => count + 1);
  return { admin: value && !isGone ? new ClubAdmin(id, value.desk, value.token, refresh) : undefined, error };
}
