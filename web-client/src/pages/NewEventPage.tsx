import { plural, t } from '@lingui/core/macro';
import { RuleFields, readEventPace, readScheme } from '../features/event-setup/RuleFields';
import { TeamsInput } from '../features/event-setup/TeamsInput';
import { OrganiserKeyField } from '../features/new-game/OrganiserKeyField';
import { readGameRules } from '../features/new-game/StartFields';
import { eventAdminApi } from '../lib/api/eventAdmin';
import { gameApi } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { navigate } from '../lib/router';
import { formatMinutes, formatTime } from '../lib/time';
import { FormError } from '../lib/ui/fields';
import { useLoadWithRetry, useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { useFormData } from '../lib/ui/useFormData';
import { useKept } from '../lib/ui/useKept';
import { useKeptForm } from '../lib/ui/useKeptForm';
import type { CreatedEvent, TieBreak } from '../protocol';
import { saveEvent } from '../state/credentials/events';
import { describeRepeats, eventLength, hasKnownRounds, PRESETS, type Preset, roundsFor } from '../state/event/presets';
import { NO_ENTRIES } from '../state/event/roster';
import { BREAK_MINUTES } from '../state/event/schedule';
import { TIE_BREAKS } from '../state/event/text';
import { longestMinutes, type Pace } from '../state/game/pace';
import { formatTimeControl } from '../state/game/text';
import '../features/event/event.css';
import './NewEventPage.css';

const USUAL_PRESET = 'A lesson';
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

function describePlan(rounds: number, { clock, turn_limit }: Pace): string {
  if (clock) {
    const control = formatTimeControl({ time_control: clock, turn_limit: turn_limit ?? null });
    return t`${plural(rounds, { one: '# round', other: '# rounds' })}: ${control}.`;
  }
  return turn_limit
    ? t`${plural(rounds, { one: '# round', other: '# rounds' })}: no clock, ${plural(turn_limit, { one: '# turn', other: '# turns' })} each.`
    : t`${plural(rounds, { one: '# round', other: '# rounds' })}: no clock.`;
}

function FinishEstimate({ data, teams }: { data: FormData; teams: number }) {
  const text = () => {
    const [scheme, { clock, turn_limit }] = [readScheme(data), readEventPace(data, teams)];
    if (!hasKnownRounds(scheme, teams)) return t`Add the teams to see when the event should finish.`;
    const minutes = eventLength({ ...scheme, clock, turn_limit }, teams);
    const plan = describePlan(roundsFor(scheme, teams), { clock, turn_limit });
    if (!minutes) return [plan, t`There is no telling how long they take.`].join(' ');
    const isSure = longestMinutes(clock, turn_limit) && !scheme.ready_check && !scheme.round_minutes;
    const end = formatTime(Date.now() + 60_000 * minutes);
    const length = formatMinutes(Math.ceil(minutes));
    return [
      plan,
      t`Up to ${length}, with ${BREAK_MINUTES} min between rounds.`,
      isSure ? t`Started now, it ends by ${end}, pauses apart.` : t`Started now, it should finish by ${end}.`,
    ].join(' ');
  };
  try {
    return (
      <p class="guide-note" role="status">
        {text()}
      </p>
    );
  } catch (error) {
    return <p class="warning">{messageOf(error)}</p>;
  }
}

function Restore() {
  const request = useRequest();
  return (
    <div class="row wraps">
      <span class="muted">{t`Moving an event from another server?`}</span>
      <label class="button">
        {t`Import its archive`}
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
  const [chosen, choose] = useKept<string>('new-event-preset', USUAL_PRESET);
  const preset = (PRESETS as Record<string, Preset>)[chosen] ?? PRESETS[USUAL_PRESET];
  const [entries, setEntries] = useKept('new-event-entries', NO_ENTRIES);
  const [tieBreaks, setTieBreaks] = useKept('new-event-tie-breaks', USUAL_TIE_BREAKS);
  const { teams } = entries;
  const kept = useKeptForm('new-event-fields');
  const { data, props } = useFormData(kept.ref);
  const request = useRequest();
  const server = useLoadWithRetry(gameApi.server, null).value;
  useTitle(t`New event – Branchess`);

  const repeats = describeRepeats(data ? readScheme(data) : preset.event, teams.length);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    request.run(async () => {
      if (form.querySelector('textarea')?.value.trim())
        throw new Error(t`Press “Read the text” first, to see the teams that you have typed.`);
      const data = new FormData(form);
      const created = await eventAdminApi.create({
        ...readScheme(data),
        ...(await readGameRules(data, readEventPace(data, teams.length))),
        name: String(data.get('name')),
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
      <h1>{t`New event`}</h1>
      <form {...props} class="two-columns" onSubmit={submit} onKeyDown={ignoreEnter}>
        <section class="card stack">
          <label>
            {t({ message: 'Name', context: 'of an event' })}
            <input name="name" required maxLength={80} placeholder={t`Spring Cup`} />
          </label>
          <fieldset class="segments" aria-label={t`Preset`}>
            {Object.entries(PRESETS).map(([id, { name }]) => (
              <label key={id}>
                <input type="radio" name="preset" checked={id === chosen} onInput={() => choose(id)} />
                {name}
              </label>
            ))}
          </fieldset>
          <p class="muted">
            {preset.text} {t`Change whatever you like.`}
          </p>
          <RuleFields preset={preset} data={data} tieBreaks={tieBreaks} onReorder={setTieBreaks} />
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
