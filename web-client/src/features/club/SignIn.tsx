import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clubApi } from '../../lib/api/clubs';
import { locales } from '../../lib/language/i18n';
import { dropFragment } from '../../lib/router';
import { list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useLoadWithRetry, useRequest } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import type { ClubId } from '../../protocol';
import { signIn, signOut } from '../../state/club/device';
import { membersHere, saveClub } from '../../state/credentials/clubs';
import { ClubLoadError } from './ClubLoadError';
import '../event-team/seat-button.css';

interface Props {
  id: ClubId;
  /** The club's link, a member's card, or an offer from another device. */
  invite: string;
  /** Someone has asked to be added to those who use this device. */
  isOneMore: boolean;
}

export function SignIn({ id, invite, isOneMore }: Props) {
  const [attempts, setAttempts] = useState(0);
  const { value: invited, error } = useLoadWithRetry(() => clubApi.checkInvite(id, invite), attempts);
  const request = useRequest();
  const here = membersHere(id);
  const isIn = invited?.member ? here.some(({ name }) => name === invited.member) : here.length > 0 && !isOneMore;
  useLayoutEffect(() => {
    if (invited) saveClub(id, { name: invited.club, ...(!invited.member && { invite }) });
    if (invited && isIn) dropFragment();
  }, [invited]);
  if (!invited) return <ClubLoadError error={error} />;
  if (isIn && !request.busy) return null;

  const join = (name: string, { isAlone = false } = {}) =>
    request.run(async () => {
      if (isAlone) for (const other of here) await signOut(id, other);
      // After a refusal the list is out of date.
      await signIn(id, invite, name).finally(() => setAttempts(attempts + 1));
      dropFragment();
    });
  const { member: name } = invited;
  const others = list(here.map(other => other.name));
  return (
    <Page class="narrow">
      <section class="card stack">
        <p class="muted">{invited.club}</p>
        <h1>{name ?? t`Who are you?`}</h1>
        <FormError text={request.error} />
        {here.length > 0 && <p>{t`Signed in on this device: ${others}.`}</p>}
        {name ? (
          <>
            <Button class="primary large roster-seat" onClick={() => join(name)}>
              {here.length > 0 ? t`Share this device` : t`This is me`}
            </Button>
            {here.length > 0 && (
              <Button class="large roster-seat" onClick={() => join(name, { isAlone: true })}>
                {t`Sign the others out`}
              </Button>
            )}
          </>
        ) : (
          <>
            {[...invited.free].sort(new Intl.Collator(locales()).compare).map(free => (
              <Button key={free} class="large roster-seat" onClick={() => join(free)}>
                {free}
              </Button>
            ))}
            <p class="muted">{t`Is your name missing? Scan your own card, or ask the organiser to free it.`}</p>
            <Link to="/join">{t`Enter the code on your card`}</Link>
          </>
        )}
        {here.length > 0 && <Button onClick={dropFragment}>{t`Cancel`}</Button>}
      </section>
    </Page>
  );
}
