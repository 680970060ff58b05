import { signal } from '@preact/signals';

export const path = signal(location.pathname);
/** Invites travel in the fragment, which browsers never send to a server. */
export const fragment = signal(readFragment());

function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

function follow(): void {
  fragment.value = readFragment();
  path.value = location.pathname;
}

export function navigate(to: string): void {
  history.pushState(null, '', to);
  follow();
  scrollTo(0, 0);
}

/** Takes a used invite out of the address bar, so that the address is safe to show and share. */
export function dropFragment(): void {
  history.replaceState(null, '', location.pathname);
  follow();
}

addEventListener('popstate', follow);
