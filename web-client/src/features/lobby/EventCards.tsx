import { eventApi } from '../../lib/api/events';
import { count } from '../../lib/text';
import { useLoadWithRetry } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import { ownEvents } from '../../state/credentials/events';
import './cards.css';

/** The lobby's events: those in which this browser has a role, then the listed ones. */
export function EventCards() {
  const own = ownEvents();
  const listed = useLoadWithRetry(eventApi.list, null).value?.events.filter(({ id }) => !own[id]) ?? [];
  const cards = [
    ...Object.entries(own).map(([id, { name, official }]) => ({
      name,
      to: `/events/${id}/${official ? 'desk' : 'team'}`,
      text: official ? 'You run it' : 'You play in it',
    })),
    ...listed.map(({ id, name, teams }) => ({ name, to: `/events/${id}`, text: count(teams, 'team') })),
  ];
  return (
    <section class="stack" aria-label="Events">
      <div class="row wraps">
        <h2 class="grows">Events</h2>
        <Link to="/join" class="button">
          Enter a team’s code
        </Link>
        <Link to="/events/new" class="button">
          Organise an event
        </Link>
      </div>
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
