import { signal } from '@preact/signals';

export const path = signal(location.pathname);
export const query = signal(new URLSearchParams(location.search));
/** Invites travel in the fragment, which browsers never send to a server. */
export const fragment = signal(readFragment());

function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

function readLocation(): void {
  fragment.value = readFragment();
  query.value = new URLSearchParams(location.search);
  path.value = location.pathname;
}

/** With `replace`, Back does not return to the present address. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  readLocation();
  scrollTo(0, 0);
}

/** Takes a used invite out of the address bar, so that the address is safe to show and share. */
export function dropFragment(): void {
  history.replaceState(null, '', location.pathname + location.search);
  readLocation();
}

/** Sets or removes a query parameter, without a new entry in the browser's history. */
export function setQuery(name: string, value: string | undefined): void {
  const address = new URL(location.href);
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(null, '', address);
  readLocation();
}

addEventListener('popstate', readLocation);
