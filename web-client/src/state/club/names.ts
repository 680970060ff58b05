/** A class list as people paste it. */

import { nameKey } from '../../lib/text';
import type { Roster } from '../../protocol';

/** "1. ", "12) ", "3 - ", "- ", or a spreadsheet's first column of numbers. The second dot is the Armenian one. */
const LIST_MARK = /^\s*(\d+([.․)]\s*|\s+))?([-–•*]\s+)?/;
const ADDRESS = /(^|[,;]? ?[\s,;<(])[^\s,;<(@]+@[^\s,;]+/g;
const DATE = /\b\d{1,4}([./-])\d{1,2}\1\d{2,4}\b/g;
const LOOSE_MARKS = /^[,:–-]+ | ?[,:–-]$/g;

// untranslated: a list may be in any of the pages' languages.
const HEADING_WORDS = new Set(
  `name names full first last surname student students pupil pupils member members email e mail no nº and
  nombre nombres completo apellido apellidos alumno alumna alumnos alumnas estudiante estudiantes correo y a del
  фио ф и о имя фамилия отчество ученик ученика ученики учащегося учащиеся
  անուն ազգանուն հայրանուն աշակերտ աշակերտի աշակերտներ`.split(/\s+/),
);

/** It ends in a colon, or is made of words such as "Name". Initials and "Pupil 2" are names. */
function isHeading(line: string): boolean {
  const words = line.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return /:\s*$/.test(line) || (words.every(word => HEADING_WORDS.has(word)) && words.some(word => word.length > 2));
}

/** Without its number, address and date, and in a row of cells without those that have digits, as a class has. */
function nameIn(line: string): string {
  const cells = (line.replace(ADDRESS, '').replace(DATE, '') || line.replace(/@.*/, ''))
    .replace(LIST_MARK, '')
    .split(/[\t;]|,(?! )/);
  const worded = cells.filter(cell => cell.trim() && !/\d/.test(cell));
  return (worded.length > 0 ? worded : cells).join(' ').replace(/\s+/g, ' ').trim().replace(LOOSE_MARKS, '');
}

/** One a line, where a comma is a part of the name. A single line with several commas or semicolons is a list itself. */
export function namesIn(text: string): string[] {
  // A mail program lists people as `Doe, Jo <jo@example.org>; …`.
  const lines = text
    .replace(/>[,;]/g, '>\n')
    .split(/[\r\n]+/)
    .filter(line => line.trim());
  const parts = lines.length === 1 ? text.split(/[,;]/) : [];
  const names = (parts.length > 2 ? parts : lines).filter(line => !isHeading(line)).map(nameIn);
  // A number on its own is an empty line of a numbered list, unless everyone goes by a number.
  const worded = names.filter(name => /\D/.test(name));
  return worded.length > 0 ? worded : names.filter(Boolean);
}

/** Those that stand more than once. */
export function namesakesIn(names: string[]): string[] {
  const [seen, twice] = [new Set<string>(), new Map<string, string>()];
  for (const name of names) {
    const key = nameKey(name.normalize());
    if (seen.has(key)) twice.set(key, name);
    seen.add(key);
  }
  return [...twice.values()];
}

export const namesOf = ({ teams, unplaced }: Roster): string[] =>
  [...teams.flatMap(team => team.members), ...unplaced].map(({ name }) => name);
