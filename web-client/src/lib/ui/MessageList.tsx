import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './MessageList.css';

/** A list that stays scrolled to its end, unless the user has scrolled up. */
export function MessageList({ label, children }: { label: string; children: ComponentChildren }) {
  const list = useRef<HTMLDivElement>(null);
  const atTheEnd = useRef(true);
  useLayoutEffect(() => {
    if (atTheEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  return (
    <div
      class="scrolls message-list"
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
      tabIndex={0}
      ref={list}
      onScroll={({ currentTarget: box }) =>
        (atTheEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 30)
      }
    >
      {children}
    </div>
  );
}

interface Props {
  label: string;
  hint: string;
  /** Resolves to whether the message was accepted. If not, its text goes back into the field. */
  send(text: string): Promise<boolean>;
}

/** Must come right after a `MessageList`, which it scrolls to its end. */
export function MessageField({ label, hint, send }: Props) {
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const field = form.elements[0] as HTMLInputElement;
    const text = field.value;
    field.value = '';
    form.previousElementSibling?.scrollTo(0, form.previousElementSibling.scrollHeight);
    if (text.trim() && !(await send(text))) field.value = text + field.value;
  };
  return (
    <form onSubmit={submit}>
      <input aria-label={label} placeholder={hint} maxLength={2000} autocomplete="off" enterKeyHint="send" />
    </form>
  );
}
