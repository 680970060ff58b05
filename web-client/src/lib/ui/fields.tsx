import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

type Input = JSX.IntrinsicElements['input'];

export const NumberField = ({
  label,
  ...input
}: { label: string } & Pick<
  Input,
  'name' | 'min' | 'max' | 'step' | 'defaultValue' | 'placeholder' | 'readOnly' | 'required'
>) => (
  <label>
    {label}
    <input type="number" {...input} />
  </label>
);

/** From each option's value to its text. */
export const Options = ({ of }: { of: Record<string, string> }) =>
  Object.entries(of).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

/** A select that keeps its value when the form renders again. */
export function SelectField({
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

/** Fills a field so that its form hears of it, as if it had been typed in. */
export function setField(field: HTMLInputElement | null, value: string): void {
  if (field) field.value = value;
  field?.dispatchEvent(new Event('input', { bubbles: true }));
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

export const FormError = ({ text }: { text?: string }) =>
  text ? (
    <p class="error" role="alert" ref={reveal}>
      {text}
    </p>
  ) : null;
