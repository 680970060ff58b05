/** An event's format and games, as a form. The fields keep their own values, and `readScheme` gathers them. */

import { plural, t } from '@lingui/core/macro';
import { Fragment } from 'preact';
import { NumberField, SelectField } from '../../lib/ui/fields';
import { MoveUpButton, movedUp } from '../../lib/ui/MoveUpButton';
import type { EventFormat, KnockoutTie, NewEvent, TieBreak } from '../../protocol';
import { hasKnownRounds, type Preset, roundsFor } from '../../state/event/presets';
import { BREAK_MINUTES, minutesForAGame } from '../../state/event/schedule';
import { FORMATS, TIE_BREAKS } from '../../state/event/text';
import type { Pace } from '../../state/game/pace';
import { FIXED_MODES, readFixedMode } from '../../state/room/modes';
import { BroadcastFields, readBroadcast } from '../new-game/BroadcastFields';
import { StartFields } from '../new-game/StartFields';
import { readPace, TimeFields } from '../new-game/TimeFields';
import { ScenarioField } from '../scenarios/ScenarioField';

type Rules = Omit<NewEvent, 'name' | 'teams'>;

const DAY = 24 * 60;

/** All but the rules of its games. */
export function readScheme(data: FormData): Rules {
  const text = (name: string) => String(data.get(name) ?? '').trim();
  const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
  const length = number('length');
  return {
    format: text('format') as EventFormat,
    rounds: number('rounds'),
    games_per_match: number('games'),
    double: data.has('double'),
    bye_points: number('bye'),
    knockout_tie: (text('tie') as KnockoutTie) || undefined,
    tie_breaks: data.getAll('tie-break') as TieBreak[],
    round_minutes: length && length * Number(text('unit')),
    ...readFixedMode(text('mode')),
    adviser: data.has('adviser'),
    ready_check: data.has('ready'),
    pause_on_outage: data.has('outage'),
    listed: data.has('listed'),
    show_members: data.has('members'),
    ...readBroadcast(data),
  };
}

/** For each game, if so many `teams` play. This throws if the time is too short. */
export function readEventPace(data: FormData, teams: number): Pace {
  const scheme = readScheme(data);
  if (data.get('timing') === 'fit' && !hasKnownRounds(scheme, teams))
    throw new Error(t`To fit the time, add the teams first, or say how many rounds there are.`);
  const rounds = roundsFor(scheme, teams);
  const shareOut = (minutes: number) => minutesForAGame(minutes, rounds, scheme.games_per_match ?? 1);
  return readPace(
    data,
    shareOut,
    rounds > 1
      ? t`That is too little time: a game needs about two minutes, and ${plural(BREAK_MINUTES, { one: '# goes', other: '# go' })} between each two of the ${plural(rounds, { one: '# round', other: '# rounds' })}.`
      : undefined,
  );
}

const Checkbox = ({ label, name, on }: { label: string; name: string; on?: boolean }) => (
  <label class="checkbox wide">
    <input type="checkbox" name={name} defaultChecked={on} />
    {label}
  </label>
);

interface TieBreakProps {
  tieBreaks: TieBreak[];
  onReorder(tieBreaks: TieBreak[]): void;
}

function TieBreakOrder({ tieBreaks, onReorder }: TieBreakProps) {
  return (
    <fieldset class="wide">
      <legend>{t`Tie-breaks, in order`}</legend>
      {tieBreaks.map((kind, index) => (
        <div key={kind} class="row">
          <MoveUpButton name={TIE_BREAKS[kind]} index={index} onMoveUp={() => onReorder(movedUp(tieBreaks, index))} />
          <label class="checkbox">
            <input type="checkbox" name="tie-break" value={kind} defaultChecked />
            {TIE_BREAKS[kind]}
          </label>
        </div>
      ))}
    </fieldset>
  );
}

/** A change of `preset` resets the fields that presets set, and no others. `data` is what the form holds now. */
export function RuleFields({
  preset: { event: preset, time, scenario },
  data,
  ...order
}: { preset: Preset; data?: FormData } & TieBreakProps) {
  const [{ round_minutes: length = 0 }, format] = [preset, data?.get('format') ?? preset.format];
  const unit = length > 0 && length % DAY === 0 ? DAY : 1;
  const presetKey = JSON.stringify(preset);
  return (
    <div class="fields">
      <Fragment key={presetKey}>
        <SelectField label={t`Format`} name="format" of={FORMATS} first={preset.format} />
        <NumberField
          label={t`Games in a match`}
          name="games"
          min={1}
          max={20}
          defaultValue={preset.games_per_match ?? 1}
          required
        />
        {format === 'swiss' && (
          <>
            <NumberField
              label={t`Rounds`}
              name="rounds"
              min={1}
              max={400}
              defaultValue={preset.rounds}
              placeholder={t`As the teams need`}
            />
            <SelectField
              label={t`A bye is worth`}
              name="bye"
              of={{ 2: t`A win`, 1: t`A draw`, 0: t`Nothing` }}
              first={String(preset.bye_points ?? 2)}
            />
          </>
        )}
        {format === 'round_robin' && <Checkbox label={t`Teams meet twice`} name="double" />}
        {format === 'knockout' && (
          <div class="wide">
            <SelectField
              label={t`A tied match goes to`}
              name="tie"
              of={{ higher_seed: t`The higher seed`, last_game: t`The winner of its last decisive game` }}
              first="higher_seed"
            />
          </div>
        )}
        <TimeFields first={time} />
        <div class="wide stack">
          <ScenarioField first={scenario} data={data} />
        </div>
        <NumberField
          label={t`A round’s deadline, after`}
          name="length"
          min={1}
          defaultValue={length / unit || undefined}
          placeholder={t({ message: 'None', context: 'no limit' })}
        />
        <SelectField
          label={t({ message: 'Counted in', comment: 'Before a choice of “Minutes” and “Days”.' })}
          name="unit"
          of={{ 1: t`Minutes`, [DAY]: t`Days` }}
          first={String(unit)}
        />
        <Checkbox
          label={t`An adviser for every team: three playable moves, in plain words`}
          name="adviser"
          on={preset.adviser}
        />
      </Fragment>
      <details class="wide">
        <summary>{t`Games, tie-breaks and who may see what`}</summary>
        <div class="fields">
          <StartFields hasScenario={Boolean(data?.get('scenario'))} />
          <SelectField
            key={presetKey}
            label={t`How the teams decide`}
            name="mode"
            of={FIXED_MODES}
            first={preset.blind_votes ? 'blind' : ''}
          />
          <TieBreakOrder {...order} />
          <Fragment key={`${presetKey}-starts`}>
            <Checkbox
              label={t`Each game starts when its captains are ready, not with the round`}
              name="ready"
              on={preset.ready_check}
            />
            <Checkbox
              label={t`Pause the round if every team loses its connection at once`}
              name="outage"
              on={preset.pause_on_outage ?? true}
            />
          </Fragment>
          <Checkbox label={t`List the event and its games in the lobby`} name="listed" on={preset.listed ?? true} />
          <Checkbox label={t`Name the members on the public page`} name="members" />
        </div>
      </details>
      <BroadcastFields hosted />
    </div>
  );
}
