import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { toDateInputValue } from '../time';

const DAY = 24 * 3_600_000;

/** The whole days of a report, at first the fortnight up to today, and the fields that change them. */
export function useDateRange() {
  const [days, setDays] = useState({ from: toDateInputValue(Date.now() - 13 * DAY), to: toDateInputValue(Date.now()) });
  const field = (end: 'from' | 'to', label: string) => (
    <label>
      {label}
      <input
        type="date"
        min="2001-01-01"
        defaultValue={days[end]}
        onChange={({ currentTarget: input }) =>
          input.value && input.validity.valid && setDays({ ...days, [end]: input.value })
        }
      />
    </label>
  );
  return {
    from: new Date(`${days.from}T00:00`).getTime(),
    to: new Date(`${days.to}T23:59:59.999`).getTime(),
    fields: (
      <div class="row unprinted">
        {field('from', t({ message: 'From', context: 'range of dates' }))}
        {field('to', t({ message: 'To', context: 'range of dates' }))}
      </div>
    ),
  };
}
