/** Which language this page is in. It is settled before the pages' code runs, so a constant may hold a message. */

import type { Messages } from '@lingui/core';
import { browserStorage, tabStorage } from '../storage';
import { i18n } from './i18n';

/** Each by its own name. */
// untranslated: a reader finds their language by the name that they know.
export const LANGUAGES: Record<string, string> = { en: 'English', es: 'Español', hy: 'Հայերեն', ru: 'Русский' };
/** English made 40% longer, to show what clips. Only `?lang=` chooses it. */
const PSEUDO = 'en-XA';
const KEY = 'language';

const catalogues = import.meta.glob<Messages>('./catalogues/*.po', { import: 'messages' });

const base = (tag: string): string => tag.toLowerCase().split('-')[0] ?? '';
const offered = (tag: string | null | undefined): string | undefined =>
  tag === PSEUDO ? tag : Object.keys(LANGUAGES).find(language => language === base(tag ?? ''));

/** `?lang=` holds for the tab. Then come the menu's choice and the browser's languages. */
function chosen(): string {
  const asked = offered(new URLSearchParams(location.search).get('lang'));
  if (asked) tabStorage.set(KEY, asked);
  const wishes = [tabStorage.get<string>(KEY), browserStorage.get<string>(KEY), ...navigator.languages];
  return wishes.map(offered).find(Boolean) ?? 'en';
}

async function messagesOf(language: string): Promise<Messages> {
  if (language === 'en') return {};
  const messages = (await catalogues[`./catalogues/${base(language)}.po`]?.()) ?? {};
  return language === PSEUDO ? (await import('./pseudo')).lengthen(messages) : messages;
}

export async function loadLanguage(): Promise<void> {
  const locale = chosen();
  const regional = navigator.languages.filter(tag => base(tag) === base(locale));
  i18n.loadAndActivate({ locale, locales: [...regional, base(locale)], messages: await messagesOf(locale) });
  document.documentElement.lang = locale;
}

/** For this browser, from now on. It loads the page again. */
export function switchLanguage(language: string): void {
  browserStorage.set(KEY, language);
  tabStorage.set(KEY, undefined);
  const address = new URL(location.href);
  // Where storage is forbidden, the address is all that outlasts the reload.
  address.searchParams.set('lang', language);
  history.replaceState(null, '', address);
  location.reload();
}
