/** The target of a club's link and of its members' cards. */

import { t } from '@lingui/core/macro';
import { MemberHome } from '../features/club/MemberHome';
import { SignIn } from '../features/club/SignIn';
import { CodeForm } from '../features/join/CodeForm';
import { fragment } from '../lib/router';
import { useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import type { ClubId } from '../protocol';
import { clubCredentials } from '../state/credentials/clubs';

export default function ClubPage({ id }: { id: ClubId }) {
  const { name = t`Your club`, members = [], invite: known } = clubCredentials(id);
  const invite = fragment.value.get('invite') ?? (members.length === 0 ? known : undefined);
  useTitle(t`${name} – Branchess`);
  if (invite) return <SignIn key={invite} id={id} invite={invite} isOneMore={fragment.value.has('more')} />;
  if (members.length > 0) return <MemberHome id={id} />;
  return (
    <Page class="narrow">
      <CodeForm>
        <h1>{t`Sign in to your club`}</h1>
        <p>{t`Scan your card or the club’s QR code, or type a code.`}</p>
      </CodeForm>
    </Page>
  );
}
