/** Teams that are about to be entered, and the people who have none yet. */

import { t } from '@lingui/core/macro';
import { nameKey, sameName } from '../../lib/text';
import type { RosterTeam, Unplaced } from '../../protocol';

export interface Entries {
  teams: RosterTeam[];
  unplaced: Unplaced[];
}

export const NO_ENTRIES: Entries = { teams: [], unplaced: [] };

type Named = { name: string };

const peopleIn = (teams: RosterTeam[]) => teams.flatMap(({ members }) => members);

/** Each of `others` stands for one of `people` by that name, so namesakes are counted. */
function without<Person extends Named>(people: Person[], others: Named[]): Person[] {
  const left = new Map<string, number>();
  for (const { name } of others) left.set(nameKey(name), (left.get(nameKey(name)) ?? 0) + 1);
  return people.filter(({ name }) => {
    const count = left.get(nameKey(name)) ?? 0;
    left.set(nameKey(name), count - 1);
    return count <= 0;
  });
}

/**
 * Adds what was found. Nobody is removed or moved, and reading a roster twice adds nobody twice: a team that is there
 * gains the members who are in no team yet, and one whose members are all in teams is taken for a renamed one. Whoever
 * is not added is `known`.
 */
export function withFound(before: Entries, found: Entries): { entries: Entries; known: string[] } {
  const newcomers = new Set<Named>(without([...peopleIn(found.teams), ...found.unplaced], peopleIn(before.teams)));
  const isNew = (person: Named) => newcomers.has(person);
  const [teams, added]: [RosterTeam[], Named[]] = [[...before.teams], []];
  for (const team of found.teams) {
    const old = before.teams.find(({ name }) => sameName(name, team.name));
    if (old) {
      const [members, hasCaptain] = [team.members.filter(isNew), old.members.some(({ captain }) => captain)];
      teams[teams.indexOf(old)] = members.reduce(
        (now, { name, captain }) => withMember(now, name, captain && !hasCaptain),
        old,
      );
      added.push(...members);
    } else if (team.members.length === 0 || team.members.some(isNew)) {
      teams.push(team);
      added.push(...team.members);
    }
  }
  const waiting = without(before.unplaced, added);
  const unplaced = without(found.unplaced.filter(isNew), waiting);
  const taken = new Set([...added, ...unplaced]);
  return {
    entries: { teams, unplaced: [...waiting, ...unplaced] },
    known: [...peopleIn(found.teams), ...found.unplaced].filter(person => !taken.has(person)).map(({ name }) => name),
  };
}

/** A namesake gets a number, since people take their seats by name. */
function withMember(team: RosterTeam, name: string, captain = false): RosterTeam {
  let own = name;
  for (let number = 2; team.members.some(member => sameName(member.name, own)); number++) own = `${name} (${number})`;
  return { ...team, members: [...team.members, { name: own, captain }] };
}

export const placed = ({ teams, unplaced }: Entries, person: Unplaced, team?: RosterTeam): Entries => ({
  teams: teams.map(other => (other === team ? withMember(team, person.name) : other)),
  unplaced: unplaced.filter(other => other !== person),
});

/** Adds teams until there are `count`, and gives each person without a team to the smallest. */
export function dealt(entries: Entries, count: number): Entries {
  const teams = [...entries.teams];
  for (let number = teams.length + 1; teams.length < count; number++) {
    const name = t`Team ${number}`;
    if (!teams.some(team => sameName(team.name, name))) teams.push({ name, members: [] });
  }
  const smallest = (all: RosterTeam[]) => all.reduce((a, b) => (b.members.length < a.members.length ? b : a));
  return entries.unplaced.reduce((now, person) => placed(now, person, smallest(now.teams)), { ...entries, teams });
}

/** A team of typed names, the captain first. Where they stand one a line, a single comma is part of a name: "Doe, Jo". */
export function typedTeam(name: string, text: string): RosterTeam {
  const filled = (parts: string[]) => parts.map(part => part.trim()).filter(Boolean);
  const lines = filled(text.split(/[\n;\t]/));
  const names = lines.flatMap(line => {
    const parts = filled(line.split(/[,，、]/));
    return lines.length > 1 && parts.length === 2 ? [line.replace(/,$/, '')] : parts;
  });
  return names.reduce<RosterTeam>((team, member, index) => withMember(team, member, index === 0), {
    name,
    members: [],
  });
}
