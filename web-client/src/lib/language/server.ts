/** The server's words in the page's language. web-client/server-messages.js puts their English into the catalogues. */

import { t } from '@lingui/core/macro';
import type { MoveNumber } from '../../protocol';
import { i18n } from './i18n';

/** A kind with its parameters, or one that has none. */
type Kind = string | { kind: string };

/** The parameters that are kinds themselves. `side` and `of` stay as they are, for a translation to select by. */
const NESTED = ['cause', 'ending', 'flaw', 'place', 'refusal'];

const idOf = (kind: string) => `server.${kind}`;

function parameter(name: string, value: unknown): unknown {
  if (NESTED.includes(name)) return translateKind(value as Kind);
  if (typeof value !== 'object') return value;
  const { number, side } = value as MoveNumber;
  return `${number}${side === 'white' ? '.' : '...'}`;
}

function translateKind(said: Kind): string {
  const { kind, ...rest } = typeof said === 'string' ? { kind: said } : said;
  const values = Object.entries(rest).map(([name, value]) => [name, parameter(name, value)]);
  return i18n._(idOf(kind), Object.fromEntries(values));
}

/** A problem, or anything else that comes as a kind with its English `message`. */
export const serverMessage = (said: { kind: string; message: string }): string =>
  idOf(said.kind) in i18n.messages ? translateKind(said) : said.message;

/** A route whose answer the server words itself, as it does a spreadsheet or a diagram. */
export const inLanguage = (path: string): string =>
  i18n.locale === 'en' ? path : `${path}${path.includes('?') ? '&' : '?'}lang=${i18n.locale}`;

/** The server names a computer team, a crowd and an organiser in English. Any other name stays as it is. */
export function givenName(name: string): string {
  const level = /^Computer, level (\d+)$/.exec(name)?.[1];
  return level ? t`Computer, level ${level}` : (GIVEN_NAMES.get(name)?.() ?? name);
}

// untranslated: the keys are as the server sends them.
const GIVEN_NAMES = new Map([
  ['White computer', () => t`White computer`],
  ['Black computer', () => t`Black computer`],
  ['The crowd', () => t`The crowd`],
  ['White crowd', () => t`White crowd`],
  ['Black crowd', () => t`Black crowd`],
  ['The organiser', () => t`The organiser`],
]);

/** A text of an exercise or a ready scenario. One that a person has written stays as it is. */
export const readyText = (english: string): string =>
  Array.isArray(i18n.messages[english]) ? i18n._(english) : english;
