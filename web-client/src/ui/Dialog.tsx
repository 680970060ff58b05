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
  useLayoutEffect(() => dialog.current?.showModal(), []);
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

interface Question {
  title: string;
  text: string;
  /** What the button that goes ahead says. */
  verb: string;
  run(): void;
}

const question = signal<Question | undefined>(undefined);

/** Asks before something that cannot be undone. */
export function confirmFirst(asked: Question): void {
  question.value = asked;
}

export function Confirmation() {
  const asked = question.value;
  if (!asked) return null;
  const close = () => (question.value = undefined);
  const goAhead = () => {
    close();
    asked.run();
  };
  return (
    <Dialog title={asked.title} onClose={close}>
      <p>{asked.text}</p>
      <div class="row end">
        <Button onClick={close}>Cancel</Button>
        <Button class="danger" onClick={goAhead}>
          {asked.verb}
        </Button>
      </div>
    </Dialog>
  );
}
