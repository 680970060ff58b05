import { t } from '@lingui/core/macro';
import { Link } from '../../lib/ui/Page';
import { CodeForm } from '../join/CodeForm';

/** For a device that may join games, but not start them. */
export const GuestStarts = () => (
  <section class="starts stack">
    <CodeForm />
    <Link to="/exercises" class="button large">
      {t`Exercises`}
    </Link>
    <p class="muted">{t`Here, games are started on the organiser’s computer.`}</p>
  </section>
);
