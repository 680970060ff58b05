import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children, class: kind }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[name=answer]')?.focus();
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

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

const question = signal<Question | undefined>(undefined);

/** Asks before doing something. */
export function confirmFirst(asked: Question): void {
  question.value = asked;
}

export function Confirmation() {
  const asked = question.value;
  if (!asked) return null;
  const close = () => (question.value = undefined);
  const goAhead = (event: SubmitEvent) => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget as HTMLFormElement).getAll('answer').map(String);
    close();
    asked.run(...answers);
  };
  return (
    <Dialog title={asked.title} onClose={close}>
      <form class="stack" onSubmit={goAhead}>
        {asked.text && <p>{asked.text}</p>}
        {asked.fields?.map(({ label, value, type, ...rest }) => (
          <label key={label}>
            {label}
            <input
              name="answer"
              autocomplete="off"
              type={type as 'number'}
              min={type === 'number' ? 0 : undefined}
              defaultValue={value}
              {...rest}
            />
          </label>
        ))}
        <div class="row end">
          <Button onClick={close}>Cancel</Button>
          <button type="submit" class={`button ${asked.mild ? 'primary' : 'danger'}`}>
            {asked.verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
