import { t } from '@lingui/core/macro';
import { CodeForm } from '../features/join/CodeForm';
import { useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';

export default function TeamCodePage() {
  useTitle(t`Join your team – Branchess`);
  return (
    <Page class="narrow">
      <CodeForm>
        <h1>{t`Join your team`}</h1>
      </CodeForm>
    </Page>
  );
}
