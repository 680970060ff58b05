import { plural, t } from '@lingui/core/macro';
import { eventApi } from '../../lib/api/events';
import { hasErrorCode } from '../../lib/api/request';
import { useLoad } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import type { EventId } from '../../protocol';
import { ownEvents } from '../../state/credentials/events';
import './cards.css';

const REFRESH = 5_000;
/** Each of this browser's unlisted events takes a request of its own. */
const CHECK_EVERY = 30_000;

/** Their tokens are kept, since those work again if an event is imported from its archive. */
async function findDeleted(ids: EventId[]): Promise<EventId[]> {
  const check = (id: EventId) =>
    eventApi.view(id).then(
      () => [],
      error => (hasErrorCode(error, 'not_found') ? [id] : []),
    );
  return (await Promise.all(ids.map(check))).flat();
}

/** The lobby's events: those in which this browser has a role, then the listed ones. */
export function EventCards() {
  const all = useLoad(eventApi.list, null, REFRESH).value?.events;
  // A club's own are found through the club.
  const held = Object.entries(ownEvents()).filter(
    ([, { official, member, audience, club }]) => !club && (official || member || audience),
  );
  const unlisted = all ? held.map(([id]) => id).filter(id => !all.some(event => event.id === id)) : [];
  const deleted = useLoad(() => findDeleted(unlisted), unlisted.join(), CHECK_EVERY).value ?? [];
  const own = held.filter(([id]) => !deleted.includes(id));
  const listed = all?.filter(event => !own.some(([id]) => id === event.id)) ?? [];
  const cards = [
    ...own.map(([id, { name, official, member }]) => ({
      name,
      to: `/events/${id}${official ? '/desk' : member ? '/team' : ''}`,
      text: official ? t`You run it` : member ? t`You play in it` : t`You are in the audience`,
    })),
    ...listed.map(({ id, name, teams }) => ({
      name,
      to: `/events/${id}`,
      text: plural(teams, { one: '# team', other: '# teams' }),
    })),
  ];
  if (cards.length === 0) return null;
  return (
    <section class="stack" aria-label={t`Events`}>
      <h2>{t`Events`}</h2>
      <div class="game-cards">
        {cards.map(({ name, to, text }) => (
          <Link key={to} to={to} class="game-card card">
            <b class="name">{name}</b> <small class="muted">{text}</small>
          </Link>
        ))}
      </div>
    </section>
  );
}
