import { events } from '../lib/api/events';
import { navigate } from '../lib/router';
import { Complaint } from '../lib/ui/fields';
import { useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';

export function CodePage() {
  const request = useRequest();
  useTitle('Join your team – Branchess');
  const submit = (submission: SubmitEvent) => {
    submission.preventDefault();
    const code = String(new FormData(submission.currentTarget as HTMLFormElement).get('code'));
    request.run(async () => {
      const { event, invite } = await events.redeem(code);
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
        <Complaint text={request.error} />
        <button type="submit" class="button primary large" disabled={request.busy}>
          Go on
        </button>
      </form>
    </Page>
  );
}
