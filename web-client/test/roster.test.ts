import { expect, test } from 'vitest';
import type { RosterTeam } from '../src/protocol';
import { dealt, NO_ENTRIES, typedTeam, withFound } from '../src/state/event/roster';

const names = (team: RosterTeam) => team.members.map(({ name, captain }) => name + (captain ? '*' : ''));

test.each([
  ['Ana, Bo, Chloé', ['Ana*', 'Bo', 'Chloé']],
  ['Ana,Bo\n', ['Ana*', 'Bo']],
  ['Ana,\nBo,\n\nChloé', ['Ana*', 'Bo', 'Chloé']],
  ['Ana\nBo, Chloé, Dara', ['Ana*', 'Bo', 'Chloé', 'Dara']],
  ['Doe, Jo\nRoe, Al', ['Doe, Jo*', 'Roe, Al']],
  ['Doe, Jo; Roe, Al', ['Doe, Jo*', 'Roe, Al']],
  ['Ana\nana', ['Ana*', 'ana (2)']],
  [' \n', []],
])('a team that registers as %j has those members', (text, members) => {
  expect(names(typedTeam('Rooks', text))).toEqual(members);
});

test('dealing fills the smallest teams first, and adds teams under free names', () => {
  const unplaced = ['Cy', 'Di', 'Ed', 'Flo', 'Ana'].map(name => ({ name }));
  const result = dealt({ teams: [typedTeam('Team 2', 'Ana, Bo')], unplaced }, 3);
  expect(result.teams.map(team => [team.name, ...names(team)])).toEqual([
    ['Team 2', 'Ana*', 'Bo', 'Ana (2)'],
    ['Team 3', 'Cy', 'Ed'],
    ['Team 4', 'Di', 'Flo'],
  ]);
  expect(result.unplaced).toEqual([]);
});

test('reading a roster again adds nobody twice, and keeps namesakes', () => {
  const found = { teams: [], unplaced: ['Ana', 'ana', 'Bo'].map(name => ({ name })) };
  const once = withFound(NO_ENTRIES, found);
  expect(once).toEqual({ entries: found, known: [] });
  expect(withFound(once.entries, found)).toEqual({ entries: found, known: ['Ana', 'ana', 'Bo'] });

  const inTeams = dealt(once.entries, 2);
  expect(withFound(inTeams, found).entries).toEqual(inTeams);
  const corrected = { teams: [typedTeam('Rooks', 'Ana, Bo')], unplaced: [] };
  expect(withFound(once.entries, corrected).entries.unplaced).toEqual([{ name: 'ana' }]);
});

test('a second text removes nobody, moves nobody, and does not bring a renamed team back', () => {
  const read = (entries, ...teams) =>
    withFound(entries, { teams: teams.map(([name, text]) => typedTeam(name, text)), unplaced: [] }).entries;
  const listed = ({ teams }) => teams.map(team => [team.name, ...names(team)].join(' '));
  const first = read(NO_ENTRIES, ['Rooks', 'Ana, Bo'], ['Knights', 'Dara']);
  expect(listed(read(first, ['rooks', 'Zed, Dara'], ['Knights', '']))).toEqual(['Rooks Ana* Bo Zed', 'Knights Dara*']);
  expect(listed(read(first, ['Red', 'Ana, Bo']))).toEqual(listed(first));
  expect(listed(read(first, ['Pawns', 'Ana, Cy'])).at(-1)).toBe('Pawns Ana* Cy');
  expect(withFound(first, { teams: [typedTeam('Knights', '')], unplaced: [{ name: 'Dara' }] }).entries).toEqual(first);
});
