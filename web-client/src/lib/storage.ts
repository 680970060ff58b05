import { effect, type Signal, signal } from '@preact/signals';

/** JSON in the browser's storage. Where that is forbidden or full, values last as long as the page. */
class JsonStorage {
  private readonly unsaved = new Map<string, unknown>();
  private readonly listeners: ((key: string) => void)[] = [];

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
    for (const listener of this.listeners) listener(key);
  }

  /** Calls `listener` after each `set` in this tab. */
  onSet(listener: (key: string) => void): void {
    this.listeners.push(listener);
  }
}

export const browserStorage = new JsonStorage(() => localStorage);
export const tabStorage = new JsonStorage(() => sessionStorage);

function keptSignal<T>(storage: JsonStorage, key: string, initial: T): Signal<T> {
  const value = signal(storage.get<T>(key) ?? initial);
  effect(() => storage.set(key, value.value));
  return value;
}

/** A signal whose value this browser keeps. It follows changes in other tabs, and so never undoes one. */
export function preference<T>(key: string, initial: T): Signal<T> {
  const value = keptSignal(browserStorage, key, initial);
  globalThis.addEventListener?.('storage', event => {
    if (event.key === `branchess.${key}`) value.value = browserStorage.get<T>(key) ?? initial;
  });
  return value;
}

/** A signal whose value outlives its page, Back and a reload, for as long as the tab. */
export const tabSignal = <T>(key: string, initial: T): Signal<T> => keptSignal(tabStorage, key, initial);
