import { t } from '@lingui/core/macro';
import { Link } from '../../lib/ui/Page';
import type { Membership } from './membership';

/** For a team that has no match in this round. The exercises' page calls it back for the next. */
export const WhileResting = ({ membership: { event, home } }: { membership: Membership }) =>
  home?.bye && home.place.is === 'waiting' ? (
    <Link to={`/exercises?event=${event}`} class="button primary large">
      {t`Do the exercises meanwhile`}
    </Link>
  ) : null;
