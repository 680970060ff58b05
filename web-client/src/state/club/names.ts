/** A class list as people paste it. */

import { nameKey } from '../../lib/text';
import type { Roster } from '../../protocol';

/** "1. ", "12) ", "3 - ", "- ", or a spreadsheet's first column of numbers. */
const LIST_MARK = /^\s*(\d+([.)]\s*|\s+))?([-–•*]\s+)?/;

/** One a line, where a comma is a part of the name. A single line with several commas or semicolons is a list itself. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter(line => line.trim());
  const parts = lines.length === 1 ? text.split(/[,;]/) : [];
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

/** A file of bare names reads as teams without members. */
export function namesOf({ teams, unplaced }: Roster): string[] {
  const people = [...teams.flatMap(team => team.members), ...unplaced];
  return (people.length > 0 ? people : teams).map(({ name }) => name);
}
