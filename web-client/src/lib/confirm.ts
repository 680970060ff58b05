import { signal } from '@preact/signals';

export interface Field {
  label: string;
  /** Text by default. */
  type?: 'number' | 'datetime-local';
  value?: string;
  required?: boolean;
  step?: number;
  min?: string;
  maxLength?: number;
}

interface Question {
  title: string;
  text?: string;
  /** What the button that goes ahead says. */
  verb: string;
  fields?: Field[];
  /** It can be undone, so its button is not red. */
  mild?: boolean;
  /** With what was put in the fields. */
  run(...answers: string[]): void;
}

export const REASON: Field = { label: 'Why? The teams are shown this.', maxLength: 200 };

export const question = signal<Question | undefined>(undefined);

/** Asks before doing something. */
export function confirmFirst(asked: Question): void {
  question.value = asked;
}
