import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { eventApi } from '../../lib/api/events';
import { navigate } from '../../lib/router';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';

const EXAMPLE = 'ABCD-2345';

/** Takes the code of a team, of a club, or of one of its members. */
export function CodeForm({ children }: { children?: ComponentChildren }) {
  const request = useRequest();
  const submit = (submission: SubmitEvent) => {
    submission.preventDefault();
    const code = String(new FormData(submission.currentTarget as HTMLFormElement).get('code'));
    request.run(async () => {
      const { event, club, invite } = await eventApi.lookUpCode(code);
      navigate(`${club ? `/clubs/${club}` : `/events/${event}/team`}#invite=${invite}`);
    });
  };
  return (
    <form class="card stack" onSubmit={submit}>
      {children}
      <label>
        {t`The code on your card or on the screen`}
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
  );
}
