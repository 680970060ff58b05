import { t } from '@lingui/core/macro';
import { eventApi } from '../lib/api/events';
import { navigate } from '../lib/router';
import { FormError } from '../lib/ui/fields';
import { useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';

const EXAMPLE = 'ABCD-2345';

export default function TeamCodePage() {
  const request = useRequest();
  useTitle(t`Join your team – Branchess`);
  const submit = (submission: SubmitEvent) => {
    submission.preventDefault();
    const code = String(new FormData(submission.currentTarget as HTMLFormElement).get('code'));
    request.run(async () => {
      const { event, invite } = await eventApi.lookUpCode(code);
      navigate(`/events/${event}/team#invite=${invite}`);
    });
  };
  return (
    <Page class="narrow">
      <form class="card stack" onSubmit={submit}>
        <h1>{t`Join your team`}</h1>
        <label>
          {t`The code on your team’s card`}
          <input
            name="code"
            required
            placeholder={EXAMPLE}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        <FormError text={request.error} />
        <button type="submit" class="button primary large" disabled={request.busy}>
          {t`Go on`}
        </button>
      </form>
    </Page>
  );
}
