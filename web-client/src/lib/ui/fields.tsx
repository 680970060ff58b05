import type { JSX } from 'preact';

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

export const FormError = ({ text }: { text?: string }) =>
  text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
