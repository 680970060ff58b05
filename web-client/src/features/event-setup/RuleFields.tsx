/** An event's format and games, as a form. The fields keep their own values, and `readRules` gathers them. */

import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField, Options } from '../../lib/ui/fields';
import { MoveUpButton, movedUp } from '../../lib/ui/MoveUpButton';
import type { EventFormat, KnockoutTie, Mode, NewEvent, TieBreak } from '../../protocol';
import { FORMATS, TIE_BREAKS } from '../../state/event/text';
import { MODE_NAMES } from '../../state/room/modes';
import { BroadcastFields, readBroadcast } from '../new-game/BroadcastFields';
import { PositionField } from '../new-game/PositionField';

export type Rules = Omit<NewEvent, 'name' | 'teams'>;

const DAY = 24 * 60;

export function readRules(form: HTMLFormElement): Rules {
  const data = new FormData(form);
  const text = (name: string) => String(data.get(name) ?? '').trim();
  const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
  const [minutes, length] = [number('minutes'), number('length')];
  return {
    format: text('format') as EventFormat,
    rounds: number('rounds'),
    games_per_match: number('games'),
    double: data.has('double'),
    bye_points: number('bye'),
    knockout_tie: (text('tie') as KnockoutTie) || undefined,
    tie_breaks: data.getAll('tie-break') as TieBreak[],
    settings: { chips: Number(text('chips')), boards: Number(text('boards')), fen: text('fen') || null },
    clock: minutes ? { base_s: Math.round(60 * minutes), increment_s: number('increment') ?? 0 } : undefined,
    round_minutes: length && length * Number(text('unit')),
    mode: (text('mode') as Mode) || undefined,
    ready_check: data.has('ready'),
    pause_on_outage: data.has('outage'),
    listed: data.has('listed'),
    show_members: data.has('members'),
    ...readBroadcast(data),
  };
}

const Checkbox = ({ label, name, on }: { label: string; name: string; on?: boolean }) => (
  <label class="checkbox wide">
    <input type="checkbox" name={name} defaultChecked={on} />
    {label}
  </label>
);

/** A select that keeps its value when the form renders again. */
function SelectField({
  label,
  name,
  of,
  first,
}: {
  label: string;
  name: string;
  of: Record<string, string>;
  first: string;
}) {
  const [value, setValue] = useState(first);
  return (
    <label>
      {label}
      <select name={name} value={value} onInput={event => setValue(event.currentTarget.value)}>
        <Options of={of} />
      </select>
    </label>
  );
}

interface TieBreakProps {
  tieBreaks: TieBreak[];
  onReorder(tieBreaks: TieBreak[]): void;
}

function TieBreakOrder({ tieBreaks, onReorder }: TieBreakProps) {
  return (
    <fieldset class="wide">
      <legend>Tie-breaks, in order</legend>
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

/** A change of `preset` resets the fields that presets set, and no others. `format` is the one that is chosen now. */
export function RuleFields({ preset, format, ...order }: { preset: Rules; format: EventFormat } & TieBreakProps) {
  const { clock, settings, round_minutes: length = 0 } = preset;
  const unit = length % DAY === 0 ? DAY : 1;
  const presetKey = JSON.stringify(preset);
  return (
    <div class="fields">
      <Fragment key={presetKey}>
        <SelectField label="Format" name="format" of={FORMATS} first={preset.format} />
        <NumberField
          label="Games in a match"
          name="games"
          min={1}
          max={20}
          defaultValue={preset.games_per_match ?? 1}
          required
        />
        {format === 'swiss' && (
          <>
            <NumberField
              label="Rounds"
              name="rounds"
              min={1}
              max={400}
              defaultValue={preset.rounds}
              placeholder="As the teams need"
            />
            <SelectField label="A bye is worth" name="bye" of={{ 2: 'A win', 1: 'A draw', 0: 'Nothing' }} first="2" />
          </>
        )}
        {format === 'round_robin' && <Checkbox label="Teams meet twice" name="double" />}
        {format === 'knockout' && (
          <div class="wide">
            <SelectField
              label="A tied match goes to"
              name="tie"
              of={{ higher_seed: 'The higher seed', last_game: 'The winner of its last decisive game' }}
              first="higher_seed"
            />
          </div>
        )}
        <NumberField
          label="Minutes a team"
          name="minutes"
          min={0.1}
          max={43_200}
          step="any"
          defaultValue={clock && clock.base_s / 60}
          placeholder="No clock"
        />
        <NumberField
          label="Extra seconds a move"
          name="increment"
          min={0}
          max={86_400}
          defaultValue={clock?.increment_s}
        />
        <NumberField
          label="A round’s deadline, after"
          name="length"
          min={1}
          defaultValue={length / unit || undefined}
          placeholder="None"
        />
        <SelectField label="Counted in" name="unit" of={{ 1: 'Minutes', [DAY]: 'Days' }} first={String(unit)} />
      </Fragment>
      <details class="wide">
        <summary>Games, tie-breaks and who may see what</summary>
        <div class="fields">
          <Fragment key={presetKey}>
            <NumberField label="Chips" name="chips" min={1} max={100} defaultValue={settings?.chips} required />
            <NumberField label="Boards" name="boards" min={1} max={5} defaultValue={settings?.boards} required />
          </Fragment>
          <SelectField
            label="How the teams decide"
            name="mode"
            of={{ '': 'Each captain chooses', ...MODE_NAMES }}
            first=""
          />
          <PositionField />
          <TieBreakOrder {...order} />
          <Fragment key={`${presetKey} starts`}>
            <Checkbox
              label="Each game starts when its captains are ready, not with the round"
              name="ready"
              on={preset.ready_check}
            />
            <Checkbox
              label="Pause the round if every team loses its connection at once"
              name="outage"
              on={preset.pause_on_outage ?? true}
            />
          </Fragment>
          <Checkbox label="List the event and its games in the lobby" name="listed" on />
          <Checkbox label="Name the members on the public page" name="members" />
        </div>
      </details>
      <BroadcastFields hosted />
    </div>
  );
}
