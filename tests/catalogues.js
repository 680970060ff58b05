/** Checks that the catalogues are those of today's source, and that every language has every message, whole. */

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import PO from 'pofile';

const fromPages = createRequire(new URL('../web-client/', import.meta.url));
const { compileMessageOrThrow } = fromPages('@lingui/message-utils/compileMessage');

const [PAGES, SERVER] = ['web-client/src/lib/language/catalogues', 'server/src/languages'];
const files = [PAGES, SERVER].flatMap(folder =>
  readdirSync(folder).flatMap(name => (name.endsWith('.po') ? { folder, name, path: `${folder}/${name}` } : [])),
);
const text = path => readFileSync(path, 'utf8');
const keyOf = ({ msgctxt, msgid }) => JSON.stringify([msgctxt, msgid]);

/** Each `[name, kind, cases]` of a message, however deep. */
const placeholdersIn = tokens =>
  tokens.filter(Array.isArray).flatMap(token => {
    const cases = typeof token[2] === 'object' ? Object.values(token[2]).filter(Array.isArray) : [];
    return [token, ...cases.flatMap(placeholdersIn)];
  });
const placeholders = message => placeholdersIn(compileMessageOrThrow(message));
const namesIn = message => [...new Set(placeholders(message).map(([name]) => name))].sort().join(', ');

/** The forms that whole numbers take. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return new Set(['other', ...Array.from({ length: 200 }, (_, number) => rules.select(number))]);
}

function flawOf(translation, english, forms, folder) {
  if (!translation) return 'has no translation';
  if (namesIn(translation) !== namesIn(english)) return `must have the placeholders: ${namesIn(english)}`;
  for (const [, kind, cases] of placeholders(translation)) {
    if (kind && folder === SERVER) return 'may have only plain placeholders';
    const missing = kind === 'plural' && [...forms].find(form => !(form in cases || (form === 'one' && 1 in cases)));
    if (missing) return `has no plural form "${missing}"`;
  }
}

const messagesIn = path =>
  PO.parse(text(path))
    .items.map(item => keyOf(item) + item.msgstr)
    .sort()
    .join();
const before = files.map(({ path }) => messagesIn(path));
execFileSync('npm', ['--prefix', 'web-client', 'run', 'extract'], { stdio: 'pipe' });
const flaws = files.flatMap(({ path }, index) =>
  messagesIn(path) === before[index] ? [] : `${path} was out of date. It has been extracted again: commit it.`,
);
for (const { folder, name, path } of files) {
  const english = new Map(PO.parse(text(`${folder}/en.po`)).items.map(item => [keyOf(item), item.msgstr[0]]));
  const forms = pluralForms(name.replace('.po', ''));
  for (const item of PO.parse(text(path)).items) {
    try {
      const flaw = flawOf(item.msgstr[0], english.get(keyOf(item)), forms, folder);
      if (flaw) flaws.push(`${path}: "${item.msgid}" ${flaw}`);
    } catch (error) {
      flaws.push(`${path}: "${item.msgid}" cannot be read: ${error.message}`);
    }
  }
}
for (const flaw of flaws) console.error(flaw);
process.exitCode = flaws.length > 0 ? 1 : 0;
