/** How a game ends on time, as part of a form. The fields keep their own values, and `readPace` gathers them. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { NumberField, Options } from '../../lib/ui/fields';
import { type Pace, paceFor, type TimeChoice } from '../../state/game/pace';

const WAYS = {
  fit: t`Fit the time we have`,
  per_turn: t`A time for each turn`,
  clock: t`A clock for each team`,
  none: t`No clock`,
};

const TOO_LITTLE = t`That is too little time: a game needs about two minutes.`;
const SECONDS = t({ message: 'seconds', context: 'choice of unit' });
const MINUTES = t({ message: 'minutes', context: 'choice of unit' });
const HOURS = t({ message: 'hours', context: 'choice of unit' });
const DAYS = t({ message: 'days', context: 'choice of unit' });

/** `shareOut` gives the minutes for one game, of all those that people have. If they are too few, this throws `tooLittle`. */
export function readPace(data: FormData, shareOut = (minutes: number) => minutes, tooLittle = TOO_LITTLE): Pace {
  const number = (name: string) => Number(data.get(name)) || undefined;
  const product = (name: string) => (number(name) ?? 0) * (number(`${name}-unit`) ?? 1);
  const turn_limit = number('turn-limit');
  switch (data.get('timing')) {
    case 'fit': {
      const pace = paceFor(shareOut(product('have')));
      if (!pace) throw new Error(tooLittle);
      return pace;
    }
    case 'per_turn':
      return { clock: { per_turn_s: product('per-turn') }, turn_limit };
    case 'clock':
      return {
        clock: { base_s: Math.round(60 * product('minutes')), increment_s: number('increment') ?? 0 },
        turn_limit,
      };
    default:
      return { turn_limit };
  }
}

export function TimeFields({ first }: { first: TimeChoice }) {
  const [way, setWay] = useState('minutes' in first ? 'fit' : 'per_turn');
  const given = { minutes: 20, per_turn_s: 45, turn_limit: undefined, ...first };
  return (
    <div class="time-fields wide">
      <label>
        {t`Time`}
        <select name="timing" value={way} onInput={event => setWay(event.currentTarget.value)}>
          <Options of={WAYS} />
        </select>
      </label>
      {way === 'fit' && (
        <>
          <NumberField
            label={t({ message: 'We have', comment: 'Before an amount of time.' })}
            name="have"
            min={0.1}
            step="any"
            defaultValue={given.minutes}
            required
          />
          <select name="have-unit" aria-label={t`Unit`}>
            <Options of={{ 1: MINUTES, 60: HOURS, 1440: DAYS }} />
          </select>
        </>
      )}
      {way === 'per_turn' && (
        <>
          <NumberField label={t`Each turn`} name="per-turn" min={1} defaultValue={given.per_turn_s} required />
          <select name="per-turn-unit" aria-label={t`Unit`}>
            <Options of={{ 1: SECONDS, 60: MINUTES, 3600: HOURS, 86400: DAYS }} />
          </select>
        </>
      )}
      {way === 'clock' && (
        <>
          <NumberField
            label={t`Minutes a team`}
            name="minutes"
            min={0.1}
            max={43_200}
            step="any"
            defaultValue={30}
            required
          />
          <NumberField label={t`Extra seconds a move`} name="increment" min={0} max={86_400} defaultValue={10} />
        </>
      )}
      {way !== 'fit' && (
        <NumberField
          label={t`Turn limit`}
          name="turn-limit"
          min={1}
          max={500}
          defaultValue={given.turn_limit}
          placeholder={t({ message: 'None', context: 'no limit' })}
        />
      )}
    </div>
  );
}
