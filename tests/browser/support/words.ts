import { readFileSync } from 'node:fs';
import PO from 'pofile';

/** Finds a page's text by its English, so that a test goes on working when a translation is corrected. */
export function wordsOf(language) {
  const file = new URL(`../../../web-client/src/lib/language/catalogues/${language}.po`, import.meta.url);
  const { items } = PO.parse(readFileSync(file, 'utf8'));
  return (english, values = {}) => {
    const message = items.find(({ msgid }) => msgid === english);
    if (!message) throw new Error(`No page says “${english}”.`);
    return message.msgstr[0].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  };
}
