import type { ComponentChildren } from 'preact';

/** A button that opens the file chooser. */
export function FileButton({ onFile, children }: { onFile(file: File): void; children: ComponentChildren }) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Lets the same file be chosen again after it has been corrected.
    input.value = '';
  };
  return (
    <label class="button">
      {children}
      <input type="file" class="visually-hidden" onChange={event => choose(event.currentTarget)} />
    </label>
  );
}
