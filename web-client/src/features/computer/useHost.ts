import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { hostApi } from '../../lib/api/host';
import { hasErrorCode } from '../../lib/api/request';
import { dropFragment, fragment } from '../../lib/router';
import { tabStorage } from '../../lib/storage';
import { useLoad } from '../../lib/ui/hooks';
import type { HostView } from '../../protocol';

const REFRESH = 1_000;
const STORED_KEY = 'host-key';

export interface Host {
  key: string;
  view: HostView;
  refresh(): void;
}

/** The server hands its key to a browser on its own computer, at another port that leads back here. */
async function goForKey(): Promise<never> {
  const { host_port } = await gameApi.server();
  if (!host_port)
    throw new Error(
      t`This page is for the computer that Branchess runs on, when it has been started there by a double click.`,
    );
  location.replace(`http://${location.hostname}:${host_port}/`);
  return new Promise(() => {});
}

/** A key lasts as long as the server's process, so one that has worked before is fetched again. */
export function useHost(): { host?: Host; error?: unknown } {
  const [refreshes, setRefreshes] = useState(0);
  const [key] = useState(() => fragment.value.get('key') ?? tabStorage.get<string>(STORED_KEY));
  useLayoutEffect(dropFragment, []);
  const load = async () => {
    if (!key) return goForKey();
    try {
      const view = await hostApi.view(key);
      tabStorage.set(STORED_KEY, key);
      return view;
    } catch (error) {
      if (hasErrorCode(error, 'unauthorized') && key === tabStorage.get(STORED_KEY)) return goForKey();
      throw error;
    }
  };
  const { value: view, error } = useLoad(load, refreshes, REFRESH);
  return { host: key && view ? { key, view, refresh: () => setRefreshes(count => count + 1) } : undefined, error };
}
