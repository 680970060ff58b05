import { t } from '@lingui/core/macro';
import { Link } from '../../lib/ui/Page';
import { ownClubs } from '../../state/credentials/clubs';
import './cards.css';

/** The clubs that this browser runs or is signed in to. No other is ever listed. */
export function ClubCards() {
  const clubs = Object.entries(ownClubs());
  if (clubs.length === 0) return null;
  return (
    <section class="game-cards" aria-label={t`Classes and clubs`}>
      {clubs.map(([id, { name, organiser, members = [] }]) => (
        <Link key={id} to={`/clubs/${id}${organiser ? '/desk' : ''}`} class="game-card card">
          <b class="name">{name}</b>{' '}
          <small class="muted">{organiser ? t`You run it` : members.map(member => member.name).join(', ')}</small>
        </Link>
      ))}
    </section>
  );
}
