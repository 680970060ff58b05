import { useEffect, useState } from 'preact/hooks';
import { Button } from './Button';
import './FileChooser.css';

interface Props {
  onFile(file: Blob): void;
  /** What the file may be. */
  kinds: string;
  /** What may be written instead, and an example. */
  text: { label: string; example: string };
  compact: boolean;
}

/** A file is sent as its bytes, since only the server can tell their encoding. */
export function FileChooser({ onFile, kinds, text: { label, example }, compact }: Props) {
  const [text, setText] = useState('');

  // Anywhere on the page, because a browser would otherwise leave it to show the file.
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      const file = data?.files[0];
      if (!file) return;
      event.preventDefault();
      onFile(file);
    };
    const { signal } = listening;
    addEventListener('dragover', event => event.preventDefault(), { signal });
    addEventListener('drop', event => take(event, event.dataTransfer), { signal });
    // A spreadsheet puts a picture of the cells beside their text.
    const isCells = (data: DataTransfer | null) => data?.files[0]?.type.startsWith('image/');
    addEventListener('paste', event => isCells(event.clipboardData) || take(event, event.clipboardData), { signal });
    return () => listening.abort();
  });

  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  };
  return (
    <>
      <div class={`drop-zone row wraps ${compact ? 'compact' : ''}`}>
        <label class="button">
          Choose a file
          <input type="file" class="unseen" onChange={event => choose(event.currentTarget)} />
        </label>
        <span class="muted">or drop it here: {kinds}.</span>
      </div>
      <label>
        {label}
        <textarea
          rows={compact ? 1 : 5}
          value={text}
          placeholder={example}
          spellcheck={false}
          autocapitalize="off"
          onInput={event => setText(event.currentTarget.value)}
        />
      </label>
      {text.trim() && (
        <Button class="primary" onClick={() => onFile(new Blob([text]))}>
          Read the text
        </Button>
      )}
    </>
  );
}
