import { givenName } from '../../lib/language/server';
import type { Message, Person } from '../../protocol';

/** The people after one has come, changed or left. Whoever changes keeps their place. */
export function peopleAfter(people: Person[], news: Extract<Message, { type: 'person' | 'left' }>): Person[] {
  if (news.type === 'left') return people.filter(({ seat }) => seat !== news.seat);
  const isListed = people.some(({ seat }) => seat === news.seat);
  return isListed ? people.map(person => (person.seat === news.seat ? news : person)) : [...people, news];
}

/** An event's organiser has no name but the one that the server gives. */
export const inOwnLanguage = (person: Person): Person =>
  person.role === 'arbiter' ? { ...person, name: givenName(person.name) } : person;
