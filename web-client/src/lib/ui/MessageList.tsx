import { t } from '@lingui/core/macro';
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
  text: string;
  /** Messages that were sent, and have not arrived yet. */
  delayed: string[];
  onType(text: string): void;
  onSend(text: string): void;
}

/** Must come right after a `MessageList`, which it scrolls to its end. */
export function MessageField({ label, hint, text, delayed, onType, onSend }: Props) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const list = (event.currentTarget as HTMLFormElement).previousElementSibling;
    list?.scrollTo(0, list.scrollHeight);
    if (text.trim()) onSend(text);
  };
  return (
    <form onSubmit={submit}>
      <div class="delayed-messages muted" aria-live="polite">
        {delayed.map((message, index) => (
          <p key={index}>{t`Still sending: ${message}`}</p>
        ))}
      </div>
      <input
        aria-label={label}
        placeholder={hint}
        maxLength={2000}
        autocomplete="off"
        enterKeyHint="send"
        value={text}
        onInput={event => onType(event.currentTarget.value)}
      />
    </form>
  );
}
