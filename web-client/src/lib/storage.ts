import { effect, type Signal, signal } from '@preact/signals';

/** JSON in the browser's storage. Where that is forbidden or full, values last as long as the page. */
class Shelf {
  private readonly unsaved = new Map<string, unknown>();

  constructor(private readonly area: () => Storage) {}

  get<T>(key: string): T | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key) as T;
    try {
      return JSON.parse(this.area().getItem(`branchess.${key}`) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: unknown): void {
    try {
      this.area().setItem(`branchess.${key}`, JSON.stringify(value ?? null));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

export const browser = new Shelf(() => localStorage);
export const tab = new Shelf(() => sessionStorage);

/** A choice that this browser remembers. */
export function preference<T>(key: string, initial: T): Signal<T> {
  const value = signal(browser.get<T>(key) ?? initial);
  effect(() => browser.set(key, value.value));
  return value;
}
