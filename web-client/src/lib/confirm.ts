import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { tabStorage } from './storage';
import { toast } from './toast';

export interface ConfirmField {
  label: string;
  /** Text by default. */
  type?: 'number' | 'datetime-local';
  value?: string;
  required?: boolean;
  step?: number;
  min?: string;
  max?: number;
  maxLength?: number;
  /** The key under which this tab keeps what is typed, until the request has been carried out. */
  keptAs?: string;
  onInput?(event: { currentTarget: HTMLInputElement }): void;
}

export interface ConfirmRequest {
  title: string;
  text?: string;
  /** The text of the button that confirms. */
  verb: string;
  fields?: ConfirmField[];
  /** The action can be undone, so its button is not red. */
  reversible?: boolean;
  /** Why the values of the fields look wrong, if they do. The user must then vouch for them. */
  doubt?(...answers: string[]): string | undefined;
  /** Why it failed when it was last confirmed. */
  error?: string;
  /** Gets the values of the fields. If it resolves to `false`, the dialog comes back with what was typed. */
  run(...answers: string[]): unknown;
}

export const REASON_FIELD: ConfirmField = { label: t`Why? The teams are shown this.`, maxLength: 200 };

export const pendingConfirmation = signal<ConfirmRequest | undefined>(undefined);

/** Opens the confirmation dialog, which `Page` renders. */
export function confirmFirst(request: ConfirmRequest): void {
  pendingConfirmation.value = request;
}

/** Closes the dialog and runs its request. One that fails has said why in a toast. */
export async function runConfirmed(request: ConfirmRequest, answers: string[]): Promise<void> {
  pendingConfirmation.value = undefined;
  const isDone = (await request.run(...answers)) !== false;
  for (const { keptAs } of request.fields ?? []) if (isDone && keptAs) tabStorage.set(keptAs, undefined);
  if (isDone || !answers.some(Boolean) || pendingConfirmation.value) return;
  const fields = request.fields?.map((field, index) => ({ ...field, value: answers[index] }));
  pendingConfirmation.value = { ...request, fields, error: toast.value };
  // The dialog says it now. As a toast, it would outlast the correction.
  toast.value = undefined;
}
