import { t } from '@lingui/core/macro';
import type { Person, Role } from '../../protocol';

/** Dark enough for white letters, and unlike the boards' browns. A name always goes with the colour. */
const COLOURS = [
  '#1b62b3',
  '#c2185b',
  '#1f7a33',
  '#7b3fbf',
  '#c24a00',
  '#00777f',
  '#b3261e',
  '#4a5fd0',
  '#6b6b00',
  '#55606b',
];

export const ROLE_NAMES: Record<Role, string> = {
  captain: t`captain`,
  member: t`member`,
  applicant: t`applicant`,
  audience: t`audience`,
  arbiter: t`arbiter`,
};

export const colourOf = (person?: Person): string => COLOURS[(person?.number ?? -1) % COLOURS.length] ?? '#55606b';

export const nameOf = (person?: Person): string => person?.name ?? t`A former member`;

/** Short enough for a label on a board: "Ana", "Ana, Bo", "Ana +3". A namesake keeps their number: "Ana2". */
export function shortNames(people: (Person | undefined)[]): string {
  const names = people.map(nameOf).map(name => {
    const [, namesake = ''] = /\((\d+)\)$/.exec(name) ?? [];
    return [...(name.split(' ')[0] ?? '')].slice(0, 8).join('') + namesake;
  });
  return names.length > 2 ? `${names[0]} +${names.length - 1}` : names.join(', ');
}
