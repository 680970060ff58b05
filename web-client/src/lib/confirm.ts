import { signal } from '@preact/signals';

export interface ConfirmField {
  label: string;
  /** Text by default. */
  type?: 'number' | 'datetime-local';
  value?: string;
  required?: boolean;
  step?: number;
  min?: string;
  maxLength?: number;
  onInput?(event: { currentTarget: HTMLInputElement }): void;
}

interface ConfirmRequest {
  title: string;
  text?: string;
  /** The text of the button that confirms. */
  verb: string;
  fields?: ConfirmField[];
  /** The action can be undone, so its button is not red. */
  reversible?: boolean;
  /** Gets the values of the fields. */
  run(...answers: string[]): void;
}

export const REASON_FIELD: ConfirmField = { label: 'Why? The teams are shown this.', maxLength: 200 };

export const pendingConfirmation = signal<ConfirmRequest | undefined>(undefined);

/** Opens the confirmation dialog, which `Page` renders. */
export function confirmFirst(request: ConfirmRequest): void {
  pendingConfirmation.value = request;
}
