import { t } from '@lingui/core/macro';
import { FinishEstimate } from '../features/event-setup/FinishEstimate';
import { readScheme } from '../features/event-setup/RuleFields';
import { TeamsInput } from '../features/event-setup/TeamsInput';
import { useEventRules } from '../features/event-setup/useEventRules';
import { OrganiserKeyField } from '../features/new-game/OrganiserKeyField';
import { eventAdminApi } from '../lib/api/eventAdmin';
import { gameApi } from '../lib/api/games';
import { navigate } from '../lib/router';
import { FileButton } from '../lib/ui/FileButton';
import { FormError } from '../lib/ui/fields';
import { useLoadWithRetry, useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { useKept } from '../lib/ui/useKept';
import type { CreatedEvent } from '../protocol';
import { saveEvent } from '../state/credentials/events';
import { describeRepeats } from '../state/event/presets';
import { NO_ENTRIES } from '../state/event/roster';
import '../features/event/event.css';

function open({ id, token }: CreatedEvent): void {
  saveEvent(id, { official: token });
  navigate(`/events/${id}/desk`);
}

function Restore() {
  const request = useRequest();
  return (
    <div class="row wraps">
      <span class="muted">{t`Moving an event from another server?`}</span>
      <FileButton
        onFile={file => request.run(() => eventAdminApi.restore(file).then(open))}
      >{t`Import its archive`}</FileButton>
      <FormError text={request.error} />
    </div>
  );
}

export default function NewEventPage() {
  const rules = useEventRules('new-event');
  const [entries, setEntries] = useKept('new-event-entries', NO_ENTRIES);
  const [{ teams }, { data }] = [entries, rules];
  const request = useRequest();
  const server = useLoadWithRetry(gameApi.server, null).value;
  useTitle(t`New event – Branchess`);

  const repeats = data && describeRepeats(readScheme(data), teams.length);
  const submit = (data: FormData, form: HTMLFormElement) =>
    request.run(async () => {
      if (form.querySelector('textarea')?.value.trim())
        throw new Error(t`Press “Read the text” first, to see the teams that you have typed.`);
      const event = { ...(await rules.read(data, teams.length)), name: String(data.get('name')), teams };
      const created = await eventAdminApi.create(event);
      rules.forget();
      setEntries(NO_ENTRIES);
      open(created);
    });
  return (
    <Page class="event">
      <h1>{t`New event`}</h1>
      <form {...rules.formProps(submit)} class="two-columns">
        <section class="card stack">
          <label>
            {t({ message: 'Name', context: 'of an event' })}
            <input name="name" required maxLength={80} placeholder={t`Spring Cup`} />
          </label>
          {rules.presets}
          {rules.fields}
        </section>
        <section class="card stack">
          <h2>{t`Teams`}</h2>
          <TeamsInput entries={entries} onChange={setEntries} keptAs="new-event-text" />
          <p class="muted">{t`You can add more later, or let teams register themselves.`}</p>
          {data && <FinishEstimate data={data} teams={teams.length} />}
          {repeats && <p class="warning">{repeats}</p>}
          {server?.needs_key && <OrganiserKeyField />}
          <FormError text={request.error} />
          <button type="submit" class="button primary large" disabled={request.busy}>
            {t`Create the event`}
          </button>
        </section>
      </form>
      <Restore />
    </Page>
  );
}
