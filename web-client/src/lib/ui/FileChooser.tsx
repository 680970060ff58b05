import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { Button } from './Button';
import { FileButton } from './FileButton';
import { useKept } from './useKept';
import './FileChooser.css';

interface Props {
  onFile(file: Blob): void;
  /** Describes the accepted kinds of file. */
  kinds: string;
  /** The label and placeholder of the box for typing instead. */
  text: { label: string; example: string };
  compact: boolean;
  /** The key under which the typed text is kept in this tab. */
  keptAs?: string;
}

/** A file is sent as its bytes, since only the server can tell their encoding. */
export function FileChooser({ onFile, kinds, text: { label, example }, compact, keptAs }: Props) {
  const [text, setText] = useKept(keptAs, '');

  // Accepts a drop anywhere on the page, because the browser would otherwise leave the page to show the file.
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
    // Cells copied from a spreadsheet come with a picture of them, which is not the file to read.
    const isCells = (data: DataTransfer | null) => data?.files[0]?.type.startsWith('image/');
    addEventListener('paste', event => isCells(event.clipboardData) || take(event, event.clipboardData), { signal });
    return () => listening.abort();
  });

  return (
    <>
      <div class={`drop-zone row wraps ${compact ? 'compact' : ''}`}>
        <FileButton onFile={onFile}>{t`Choose a file`}</FileButton>
        <span class="muted">{t`or drop it here: ${kinds}.`}</span>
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
          {t`Read the text`}
        </Button>
      )}
    </>
  );
}
