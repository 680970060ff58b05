import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { EventLoadError } from '../features/event/EventLoadError';
import { eventApi } from '../lib/api/events';
import { fragment, navigate } from '../lib/router';
import { FormError } from '../lib/ui/fields';
import { useLoadWithRetry, useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { useKeptForm } from '../lib/ui/useKeptForm';
import type { EventId } from '../protocol';
import { typedTeam } from '../state/event/roster';

export default function RegisterPage({ id }: { id: EventId }) {
  const { value: event, error } = useLoadWithRetry(() => eventApi.view(id), id);
  const request = useRequest();
  const [typed, setTyped] = useState('');
  const kept = useKeptForm(`registration.${id}`);
  useTitle(t`Register a team – Branchess`);
  if (!event) return <EventLoadError error={error} />;

  const { members } = typedTeam('', typed);
  const submit = (submission: SubmitEvent) => {
    submission.preventDefault();
    const data = new FormData(submission.currentTarget as HTMLFormElement);
    const team = typedTeam(String(data.get('name')), typed);
    request.run(async () => {
      const { invite } = await eventApi.register(id, { invite: fragment.value.get('invite') ?? '', team });
      kept.forget();
      navigate(`/events/${id}/team#invite=${invite}`);
    });
  };
  return (
    <Page class="narrow">
      <form ref={kept.ref} class="card stack" onSubmit={submit}>
        <h1>{t`Register for ${event.setup.name}`}</h1>
        <label>
          {t`Your team’s name`}
          <input name="name" required maxLength={80} />
        </label>
        <label>
          {t`Its members, one a line or with commas, the captain first`}
          <textarea
            name="members"
            rows={5}
            placeholder={t`Leave this empty to let in anyone who has your team’s link`}
            onInput={input => setTyped(input.currentTarget.value)}
          />
        </label>
        {members.length > 0 && (
          <p class="muted">
            {plural(members.length, { one: '# member', other: '# members' })}:{' '}
            {members.map(({ name }) => name).join(' · ')}
          </p>
        )}
        <FormError text={request.error} />
        <button type="submit" class="button primary large" disabled={request.busy}>
          {t`Register the team`}
        </button>
      </form>
    </Page>
  );
}
