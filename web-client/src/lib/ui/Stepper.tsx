import { t } from '@lingui/core/macro';
import { Button } from './Button';
import './Stepper.css';

interface Props {
  /** What is counted, such as "chips for board 2". */
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export const Stepper = ({ label, value, min, max, onChange }: Props) => (
  <span class="stepper">
    <Button
      icon="minus"
      repeats
      label={t({ message: `Fewer ${label}`, comment: 'As in “Fewer: chips for board 2”.' })}
      disabledReason={value > min ? undefined : t`${min} is the least here.`}
      onClick={() => onChange(value - 1)}
    />
    <input
      type="range"
      aria-label={label}
      min={min}
      max={max}
      value={value}
      onInput={event => onChange(event.currentTarget.valueAsNumber)}
    />
    <Button
      icon="plus"
      repeats
      label={t({ message: `More ${label}`, comment: 'As in “More: chips for board 2”.' })}
      disabledReason={value < max ? undefined : t`${max} is the most here.`}
      onClick={() => onChange(value + 1)}
    />
  </span>
);
