import { eventApi } from '../lib/api/events';
import { navigate } from '../lib/router';
import { FormError } from '../lib/ui/fields';
import { useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';

export default function TeamCodePage() {
  const request = useRequest();
  useTitle('Join your team – Branchess');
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
        <h1>Join your team</h1>
        <label>
          The code on your team’s card
          <input
            name="code"
            required
            placeholder="ABCD-2345"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        <FormError text={request.error} />
        <button type="submit" class="button primary large" disabled={request.busy}>
          Go on
        </button>
      </form>
    </Page>
  );
}
