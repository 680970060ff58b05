import { t } from '@lingui/core/macro';
import { ClubLoadError } from '../features/club/ClubLoadError';
import { cardOf } from '../features/club-admin/MemberList';
import { useClubAdmin } from '../features/club-admin/useClubAdmin';
import { Cards } from '../features/share/Cards';
import { OriginPicker, useOrigin } from '../features/share/ShareLinks';
import { useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { ClubId } from '../protocol';

export default function ClubCardsPage({ id }: { id: ClubId }) {
  const { admin, error } = useClubAdmin(id);
  const choice = useOrigin();
  useTitle(t`Members’ cards – Branchess`);
  if (!admin || !choice) return <ClubLoadError error={error} />;
  return (
    <Page class="printable" tools={<PrintTools back={t`The club`} to={`/clubs/${id}/desk`} />}>
      <div class="stack unprinted">
        <h1>{t`Members’ cards`}</h1>
        <p>{t`Give each member their own. If this computer’s address changes, the code still works at the new one.`}</p>
        <OriginPicker {...choice} />
      </div>
      <Cards origin={choice.origin} cards={admin.desk.members.map(member => cardOf(admin, member))} />
    </Page>
  );
}
