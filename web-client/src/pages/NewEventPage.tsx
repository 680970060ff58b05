import { useState } from 'preact/hooks';
import { RuleFields, type Rules, readRules } from '../features/event-setup/RuleFields';
import { TeamsInput } from '../features/event-setup/TeamsInput';
import { OrganiserKeyField } from '../features/new-game/OrganiserKeyField';
import { withPosition } from '../features/new-game/PositionField';
import { eventAdminApi } from '../lib/api/eventAdmin';
import { gameApi } from '../lib/api/games';
import { navigate } from '../lib/router';
import { count } from '../lib/text';
import { formatMinutes, formatTime } from '../lib/time';
import { FormError } from '../lib/ui/fields';
import { useLoadWithRetry, useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { useKept } from '../lib/ui/useKept';
import { useKeptForm } from '../lib/ui/useKeptForm';
import type { CreatedEvent, TieBreak } from '../protocol';
import { saveEvent } from '../state/credentials/events';
import { describeRepeats, eventLength, PRESETS, roundsFor } from '../state/event/presets';
import { NO_ENTRIES } from '../state/event/roster';
import { TIE_BREAKS } from '../state/event/text';
import '../features/event/event.css';
import './NewEventPage.css';

const USUAL_PRESET = 'An afternoon';
const USUAL_TIE_BREAKS = Object.keys(TIE_BREAKS) as TieBreak[];

function open({ id, token }: CreatedEvent): void {
  saveEvent(id, { official: token });
  navigate(`/events/${id}/desk`);
}

/** A browser would submit the form at Enter in any field, before the rest of it has been filled in. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement && event.target.type !== 'file')
    event.preventDefault();
}

function FinishEstimate({ rules, teams }: { rules: Rules; teams: number }) {
  if (teams < 2 && !(rules.format === 'swiss' && rules.rounds))
    return <p class="muted">Add the teams to see when the event should finish.</p>;
  const [rounds, minutes] = [count(roundsFor(rules, teams), 'round'), eventLength(rules, teams)];
  return (
    <p class="guide-note" role="status">
      {minutes
        ? `${rounds}, in up to ${formatMinutes(minutes)}. Started now, it should finish by ${formatTime(Date.now() + 60_000 * minutes)}.`
        : `${rounds}. With no clock and no deadline, there is no telling how long they take.`}
    </p>
  );
}

function Restore() {
  const request = useRequest();
  return (
    <div class="row wraps">
      <span class="muted">Moving an event from another server?</span>
      <label class="button">
        Import its archive
        <input
          type="file"
          class="visually-hidden"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) request.run(() => eventAdminApi.restore(file).then(open));
            input.value = '';
          }}
        />
      </label>
      <FormError text={request.error} />
    </div>
  );
}

export default function NewEventPage() {
  const [chosen, choose] = useKept('new-event-preset', USUAL_PRESET);
  const preset = PRESETS[chosen]?.event ?? { format: 'swiss' };
  const [edited, setEdited] = useState<Rules>();
  const [entries, setEntries] = useKept('new-event-entries', NO_ENTRIES);
  const [tieBreaks, setTieBreaks] = useKept('new-event-tie-breaks', USUAL_TIE_BREAKS);
  const { teams } = entries;
  const kept = useKeptForm('new-event-fields');
  const request = useRequest();
  const server = useLoadWithRetry(gameApi.server, null).value;
  useTitle('New event – Branchess');

  const repeats = describeRepeats(edited ?? preset, teams.length);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    request.run(async () => {
      if (form.querySelector('textarea')?.value.trim())
        throw new Error('Press “Read the text” first, to see the teams that you have typed.');
      const created = await eventAdminApi.create({
        ...(await withPosition(readRules(form))),
        name: String(new FormData(form).get('name')),
        teams,
      });
      kept.forget();
      choose(USUAL_PRESET);
      setEntries(NO_ENTRIES);
      setTieBreaks(USUAL_TIE_BREAKS);
      open(created);
    });
  };
  return (
    <Page class="event">
      <h1>New event</h1>
      <form ref={kept.ref} class="two-columns" onSubmit={submit} onKeyDown={ignoreEnter}>
        <section class="card stack">
          <label>
            Name
            <input name="name" required maxLength={80} placeholder="Spring Cup" />
          </label>
          <fieldset class="segments" aria-label="Start from">
            {Object.keys(PRESETS).map(name => (
              <label key={name}>
                <input
                  type="radio"
                  name="preset"
                  checked={name === chosen}
                  onChange={() => {
                    choose(name);
                    setEdited(undefined);
                  }}
                />
                {name}
              </label>
            ))}
          </fieldset>
          <p class="muted">{PRESETS[chosen]?.text} Change whatever you like.</p>
          <div onInput={({ currentTarget }) => setEdited(readRules(currentTarget.closest('form') as HTMLFormElement))}>
            <RuleFields
              preset={preset}
              format={(edited ?? preset).format}
              tieBreaks={tieBreaks}
              onReorder={setTieBreaks}
            />
          </div>
        </section>
        <section class="card stack">
          <h2>Teams</h2>
          <TeamsInput entries={entries} onChange={setEntries} keptAs="new-event-text" />
          <p class="muted">You can add more later, or let teams register themselves.</p>
          <FinishEstimate rules={edited ?? preset} teams={teams.length} />
          {repeats && <p class="warning">{repeats}</p>}
          {server?.needs_key && <OrganiserKeyField />}
          <FormError text={request.error} />
          <button type="submit" class="button primary large" disabled={request.busy}>
            Create the event
          </button>
        </section>
      </form>
      <Restore />
    </Page>
  );
}
