import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { ClubLoadError } from '../features/club/ClubLoadError';
import { ClubSettings } from '../features/club-admin/ClubSettings';
import { MemberList } from '../features/club-admin/MemberList';
import { Today } from '../features/club-admin/Today';
import { useClubAdmin } from '../features/club-admin/useClubAdmin';
import { StaleWarning } from '../features/event/EventLoadError';
import { Button } from '../lib/ui/Button';
import { useTitle } from '../lib/ui/hooks';
import { Link, Page } from '../lib/ui/Page';
import { Tabs } from '../lib/ui/Tabs';
import type { ClubId } from '../protocol';
import '../features/event/event.css';

const [TODAY, MEMBERS, SETTINGS] = [t`Today`, t`Members`, t`Settings`];

export default function ClubAdminPage({ id }: { id: ClubId }) {
  const { admin, error } = useClubAdmin(id);
  const [tab, setTab] = useState(TODAY);
  const name = admin?.desk.name ?? t`Your club`;
  useTitle(t`${name} – Branchess`);
  if (!admin) return <ClubLoadError error={error} />;

  const { archived } = admin.desk;
  return (
    <Page class="event">
      <header class="row wraps">
        <h1 class="grows">{name}</h1>
        <Link to={`/clubs/${id}/progress`} class="button">
          {t`Progress`}
        </Link>
      </header>
      <StaleWarning error={error} />
      {archived && (
        <p class="request">
          <span>{t`The club is archived.`}</span>
          <Button onClick={() => admin.act({ do: 'archive', archived: false })}>{t`Open it again`}</Button>
        </p>
      )}
      <Tabs names={[TODAY, MEMBERS, SETTINGS]} chosen={tab} onChoose={setTab} />
      {tab === TODAY && !archived && <Today admin={admin} />}
      {tab === MEMBERS && <MemberList admin={admin} />}
      {tab === SETTINGS && <ClubSettings admin={admin} />}
    </Page>
  );
}
