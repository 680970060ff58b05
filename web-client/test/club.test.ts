import { expect, test } from 'vitest';
import { namesakesIn, namesIn } from '../src/state/club/names';
import { moved, sharingAcross, usualTeamCount, withOnly } from '../src/state/club/teams';

test.each([
  ['1. Ana\r\n2) Bo\r\n3 - Doe, Jo\r\n\r\n• Cy\r\n10\r\n', ['Ana', 'Bo', 'Doe, Jo', 'Cy']],
  ['\ufeff1\tNúñez\tAlba\n2\tAna\u00a0 Gil ', ['Núñez Alba', 'Ana Gil']],
  ['Ana, Bo; Cy', ['Ana', 'Bo', 'Cy']],
  ['Class 7B:\nAna\nBo', ['Ana', 'Bo']],
  [
    'Apellidos y nombre\nAdams, Zoe\nSmith, Ann\nSmith, Tom\nName\nA.',
    ['Adams, Zoe', 'Smith, Ann', 'Smith, Tom', 'A.'],
  ],
  ['Ф.И.О. ученика\nGary Player\nPupil 2\n1․ Անի', ['Gary Player', 'Pupil 2', 'Անի']],
  ['Name,Email\nAna,a@x.org\nBo, b@x.org\nCy <c@x.org>\ndi@x.org', ['Ana', 'Bo', 'Cy', 'di']],
  ['Nº;Apellidos;Nombre\n1;Paz;Ana;7B\n2\tSol\tBo\t01.02.2014', ['Paz Ana', 'Sol Bo']],
  ['Ruiz, Ana <a@x.org>; Chen, Bo <b@x.org>', ['Ruiz, Ana', 'Chen, Bo']],
  ['Ana Ruiz, 12/03/2014\nBo 2014-02-01\nCy - c@x.org\nd@x.org, Di', ['Ana Ruiz', 'Bo', 'Cy', 'Di']],
  ['Doe, Jo', ['Doe, Jo']],
  ['101\n102', ['101', '102']],
  [' \n', []],
])('the pasted list %j has those names', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test('all namesakes are found at once', () => {
  expect(namesakesIn(['Ana', 'Zoë', 'Bo', 'ana', 'Ana', 'Zoe\u0308'])).toHaveLength(2);
});

const member = (seat, sharing = null) => ({ seat, sharing });

test('whoever comes after the split joins those who share their device, or else the smallest team', () => {
  const here = [member(1, 7), member(2), member(4), member(5, 7), member(6)];
  expect(
    withOnly(
      [
        [1, 2],
        [3, 4],
      ],
      here,
    ),
  ).toEqual([
    [1, 2, 5],
    [4, 6],
  ]);
});

test('moving a member away from their device is noticed', () => {
  const [here, teams] = [
    [member(1, 7), member(2, 7), member(3)],
    [[1, 2], [3]],
  ];
  expect(sharingAcross(teams, here)).toEqual([]);
  expect(moved(teams, 2, 1, true)).toEqual([[1], [2, 3]]);
  expect(sharingAcross(moved(teams, 2, 1), here)).toEqual(here.slice(0, 2));
});

test('the usual number of teams is even', () => {
  expect([2, 11, 12, 27, 28].map(usualTeamCount)).toEqual([2, 2, 4, 6, 8]);
});
