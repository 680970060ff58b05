import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';

/** A file is sent as its bytes, since only the server can tell their encoding. */
export function FileChooser({ onFile, compact }: { onFile(file: Blob): void; compact: boolean }) {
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
    addEventListener('paste', event => take(event, event.clipboardData), { signal });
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
        <span class="muted">or drop it here: PGN or a game record, up to 10 MiB.</span>
      </div>
      <label>
        Or paste its text
        <textarea
          rows={compact ? 1 : 5}
          value={text}
          placeholder="1. e4 e5 2. Nf3 Nc6"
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
