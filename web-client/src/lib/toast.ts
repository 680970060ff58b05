import { signal } from '@preact/signals';

/** The short message on screen, if any. */
export const toast = signal<string | undefined>(undefined);

let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string): void {
  toast.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = undefined), 3_000 + 50 * text.length);
}
