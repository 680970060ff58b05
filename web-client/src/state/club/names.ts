/** A class list as people paste it. */

import { nameKey } from '../../lib/text';
import type { Roster } from '../../protocol';

/** "1. ", "12) ", "3 - ", "- ", or a spreadsheet's first column of numbers. */
const LIST_MARK = /^\s*(\d+([.)]\s*|\s+))?([-–•*]\s+)?/;

/** One a line, where a comma is a part of the name. A single line with several commas or semicolons is a list itself. */
export function namesIn(text: string): string[] {
  // A line that ends in a colon is a heading.
  const lines = text.split(/[\r\n]+/).filter(line => /[^:\s]\s*$/.test(line));
  const parts = lines.length === 1 ? lines.join('').split(/[,;]/) : [];
  const names = (parts.length > 2 ? parts : lines).map(name => name.replace(LIST_MARK, '').replace(/\s+/g, ' ').trim());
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
