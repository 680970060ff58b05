/** The pseudo-language. Its letters have accents, so that a string from outside the catalogue stands out. */

import type { Messages } from '@lingui/core';

const GROWTH = 0.4;
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
// untranslated: these are letters, not words.
const ACCENTED = 'áḃćđéḟĝĥíĵķĺḿńóṕɋŕśţúṽŵẋýźÁḂĆĐÉḞĜĤÍĴĶĹḾŃÓṔɊŔŚŢÚṼŴẊÝŹ';

/** Each word grows by its share, and so does the sentence. */
function longer(text: string): string {
  return text.replace(/([a-z]+)([^a-z]*)/gi, (whole, word: string, rest: string) => {
    const added = word.slice(-1).repeat(Math.ceil(GROWTH * whole.length));
    return [...word, ...added].map(letter => ACCENTED[PLAIN.indexOf(letter)]).join('') + rest;
  });
}

/** A compiled message is a list of texts and of placeholders, which may have a message for each case. */
function lengthenMessage(message: unknown): unknown {
  if (typeof message === 'string') return longer(message);
  if (!Array.isArray(message)) return message;
  return message.map(token => {
    if (typeof token === 'string') return longer(token);
    const [name, kind, cases] = token;
    return typeof cases === 'object' ? [name, kind, lengthen(cases)] : token;
  });
}

export const lengthen = (messages: Messages): Messages =>
  Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, lengthenMessage(message)])) as Messages;
