/** A class list as people paste it. */

import type { Roster } from '../../protocol';

/** "1. ", "12) ", "- ", or a spreadsheet's first column of numbers. */
const LIST_MARK = /^\s*(\d+([.)]\s*|\s+)|[-–•*]\s+)/;

/** One a line, where a comma is a part of the name. A single line with several commas or semicolons is a list itself. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter(line => line.trim());
  const parts = lines.length === 1 ? text.split(/[,;]/) : [];
  const names = (parts.length > 2 ? parts : lines).map(name => name.replace(LIST_MARK, '').replace(/\s+/g, ' ').trim());
  return names.filter(Boolean);
}

/** A file of bare names reads as teams without members. */
export function namesOf({ teams, unplaced }: Roster): string[] {
  const people = [...teams.flatMap(team => team.members), ...unplaced];
  return (people.length > 0 ? people : teams).map(({ name }) => name);
}
