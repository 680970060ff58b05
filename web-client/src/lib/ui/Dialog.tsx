import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import './Dialog.css';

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
        <Button icon="close" label={t`Close`} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
