/** Lingui extractors for the English that the server sends, so that it is written once and translated with the rest. */

/** The enums whose values reach a page as a kind with parameters. `lib/language/server.ts` looks them up by that kind. */
const ENUMS = [
  'Refusal',
  'BadMove',
  'PositionFlaw',
  'PositionEnding',
  'PgnFlaw',
  'PgnPlace',
  'RosterProblem',
  'NameFlaw',
  'Reminder',
];
const STRING = String.raw`"(?<english>(?:[^"\\]|\\[^])*)"`;
const BLOCK = new RegExp(String.raw`^(?:problems! \{|pub enum (?:${ENUMS.join('|')}) \{)$[^]*?^\}`, 'gm');
const VARIANTS = [
  new RegExp(String.raw`#\[error\(\s*${STRING}\s*\)\]\s*(?<name>\w+)`, 'g'),
  new RegExp(String.raw`^\s*(?<name>\w+)(?: \{[^}]*\})? => ${STRING},`, 'gm'),
];

const snakeCase = name => name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();

export const rustExtractor = {
  match: file => file.endsWith('.rs'),
  extract(file, code, add) {
    const constant = (whole, name) => new RegExp(`const ${name}: &str = ${STRING}`).exec(code)?.groups.english ?? whole;
    for (const [block] of code.matchAll(BLOCK)) {
      for (const { groups } of VARIANTS.flatMap(variant => [...block.matchAll(variant)])) {
        const message = JSON.parse(`"${groups.english.replace(/\\\n\s*/g, '')}"`).replace(/\{([A-Z_]+)\}/g, constant);
        add({ id: `server.${snakeCase(groups.name)}`, message, comment: message, origin: [file] });
      }
    }
  },
};

const SAID = new RegExp(String.raw`(?<!/// .*)\bsay!\(\s*[\w.]+,\s*${STRING}`, 'g');
const HEADINGS = /\bheadings!\[[^\]]*\]/g;

/** What the server words itself, with `say!` and `headings!`. Each text is its own id. */
export const sayExtractor = {
  match: file => file.endsWith('.rs'),
  extract(file, code, add) {
    const headings = (code.match(HEADINGS) ?? []).flatMap(row => [...row.matchAll(new RegExp(STRING, 'g'))]);
    for (const { groups } of [...code.matchAll(SAID), ...headings]) {
      add({ id: groups.english, message: groups.english, origin: [file] });
    }
  },
};

const TEXT_FIELDS = ['chapter', 'title', 'question', 'explanation', 'text'];

/** The exercises and the ready scenarios. Each text is its own id. */
export const jsonExtractor = {
  match: file => file.endsWith('.json'),
  extract(file, code, add) {
    JSON.parse(code, (field, value) => {
      if (TEXT_FIELDS.includes(field)) add({ id: value, message: value, origin: [file] });
      return value;
    });
  },
};
