import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { clubApi } from '../../lib/api/clubs';
import { hasErrorCode } from '../../lib/api/request';
import { confirmFirst } from '../../lib/confirm';
import { list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import type { ClubId } from '../../protocol';
import { loadSignedIn, type SignedIn, signOut } from '../../state/club/device';
import { clubCredentials } from '../../state/credentials/clubs';
import { whyNoGame } from '../../state/event/place';
import { StaleWarning } from '../event/EventLoadError';
import { useMembership } from '../membership/membership';
import { goToLatestEvent, useClub } from '../membership/useClub';
import { useGoToGame } from '../membership/useGoToGame';
import { ShareLinks } from '../share/ShareLinks';
import { ClubLoadError } from './ClubLoadError';

const REFRESH = 1_500;

function Today({ id, members }: { id: ClubId; members: SignedIn[] }) {
  const request = useRequest();
  const { latest, is_today, archived } = members[0]?.home ?? {};
  const membership = useMembership(is_today ? latest?.id : undefined);
  useGoToGame(membership, {});
  const isOver = membership?.home?.place.is === 'over';
  if (archived && !is_today) return <p role="status">{t`The club is archived.`}</p>;
  const late = members.filter(({ home }) => !home.is_placed);
  const hasTeam = late.length < members.length;
  const enter = (joining: SignedIn[]) =>
    request.run(async () => {
      for (const { token, member } of joining)
        if (latest) await clubApi.act(id, token, { do: 'place', event: latest.id, member });
      await goToLatestEvent(id, await loadSignedIn(id));
    });
  const event = latest?.name ?? '';
  return (
    <>
      <p role="status">
        {is_today ? t`Today: ${event}` : t`You are in. Keep this page open: it takes you to your team.`}
      </p>
      {membership?.home && <p>{whyNoGame(membership.home)}</p>}
      {is_today && !isOver && late.length > 0 ? (
        <Button class="primary large" onClick={() => enter(late)}>
          {t`Join a team`}
        </Button>
      ) : (
        hasTeam && (
          <Button class={is_today && !isOver ? 'primary large' : 'link roster-seat'} onClick={() => enter([])}>
            {is_today ? t`Go to your team` : t`Last time: ${event}`}
          </Button>
        )
      )}
      <FormError text={request.error} />
    </>
  );
}

function MemberTools({ id, member, isNamed }: { id: ClubId; member: SignedIn; isNamed: boolean }) {
  const [offer, setOffer] = useState<string | null>();
  const request = useRequest();
  const { name, token } = member;
  const addDevice = () =>
    request.run(async () => setOffer((await clubApi.act(id, token, { do: 'add_device' })).invite));
  const leave = () =>
    confirmFirst({
      title: t`Sign ${name} out on this device?`,
      text: t`Nothing is lost. Your card signs you in again.`,
      verb: t`Sign out`,
      reversible: true,
      run: () => request.run(() => signOut(id, member)),
    });
  const text = t`Scan this with your other device. It works once, within 15 minutes, and both devices then work.`;
  return (
    <section class="card stack" aria-label={name}>
      {isNamed && <h2>{name}</h2>}
      <div class="row wraps">
        <Link to={`/clubs/${id}/progress?member=${member.member}`} class="button">
          {t`My progress`}
        </Link>
        <Button onClick={addDevice}>{t`Add a device`}</Button>
        <Button onClick={leave}>{t`Sign out`}</Button>
      </div>
      <FormError text={request.error} />
      {offer && (
        <Dialog title={t`Add a device`} class="share" onClose={() => setOffer(undefined)}>
          <ShareLinks links={[{ title: name, text, path: `/clubs/${id}#invite=${offer}` }]} />
        </Dialog>
      )}
    </section>
  );
}

/** The club for those who are signed in on this device. */
export function MemberHome({ id }: { id: ClubId }) {
  const { value: members, error } = useClub(id, REFRESH, true);
  const { invite } = clubCredentials(id);
  if (!members?.[0] || hasErrorCode(error, 'not_found')) return <ClubLoadError error={error} />;
  return (
    <Page class="narrow stack">
      <StaleWarning error={error} />
      <section class="card stack">
        <p class="muted">{members[0].home.club}</p>
        <h1>{list(members.map(({ name }) => name))}</h1>
        <Today id={id} members={members} />
        <div class="row wraps">
          <Link to="/exercises" class="button">
            {t`Exercises`}
          </Link>
          <Link to={invite ? `/clubs/${id}#invite=${invite}&more` : '/join'} class="button">
            {t`Share this device`}
          </Link>
        </div>
      </section>
      {members.map(member => (
        <MemberTools key={member.token} id={id} member={member} isNamed={members.length > 1} />
      ))}
    </Page>
  );
}
