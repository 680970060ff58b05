import { expect, test } from 'vitest';
import type { RosterTeam } from '../src/protocol';
import { dealt, typedTeam } from '../src/state/event/roster';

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
