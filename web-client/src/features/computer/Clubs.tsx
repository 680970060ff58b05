import { plural, t } from '@lingui/core/macro';
import { clubApi } from '../../lib/api/clubs';
import { hostApi } from '../../lib/api/host';
import { navigate } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import type { ClubId } from '../../protocol';
import { clubCredentials, saveClub } from '../../state/credentials/clubs';
import type { Host } from './useHost';

/** The person at the computer opens any club, as after a restore or in another browser. */
export function Clubs({ host: { key, view } }: { host: Host }) {
  const request = useRequest();
  const open = (id: ClubId) =>
    request.run(async () => {
      const isHeld = await clubApi.desk(id, clubCredentials(id).organiser ?? '').catch(() => false);
      if (!isHeld) saveClub(id, { organiser: (await hostApi.openClub(key, id)).token });
      navigate(`/clubs/${id}/desk`);
    });
  return (
    <section class="card stack">
      <h2>{t`Classes and clubs`}</h2>
      <ul class="people">
        {view.clubs.map(({ id, name, members, archived }) => (
          <li key={id} class="row" aria-label={name}>
            <span class="grows">
              {name}{' '}
              <small class="muted">
                {archived ? t`archived` : plural(members, { one: '# member', other: '# members' })}
              </small>
            </span>
            <Button onClick={() => open(id)}>{t({ message: 'Open', context: 'verb' })}</Button>
          </li>
        ))}
      </ul>
      <FormError text={request.error} />
      <Link to="/clubs/new" class={`button ${view.clubs.length === 0 ? 'primary large' : ''}`}>
        {t`Start a class or club`}
      </Link>
    </section>
  );
}
