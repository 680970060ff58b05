import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTransient, messageOf } from '../api/request';

const RETRY = 3_000;

export interface Loading<T> {
  value?: T;
  error?: unknown;
}

/** Loads when `key` changes, and with `every`, again that often while the page is in view. */
export function useLoad<T>(load: () => Promise<T>, key: unknown, every?: number): Loading<T> {
  const [loading, setLoading] = useState<Loading<T>>({});
  useEffect(() => {
    let [active, pending] = [true, false];
    const run = async () => {
      pending = true;
      await load().then(
        value => active && setLoading({ value }),
        error => active && setLoading(({ value }) => ({ value, error })),
      );
      pending = false;
    };
    run();
    // One request at a time, so that requests do not pile up on a slow server and answers arrive in order.
    const timer = every && setInterval(() => document.hidden || pending || run(), every);
    return () => {
      active = false;
      clearInterval(timer);
    };
  }, [key, every]);
  return loading;
}

/** As `useLoad`, but it keeps trying while the server cannot answer. */
export function useLoadWithRetry<T>(load: () => Promise<T>, key: unknown): Loading<T> {
  const [attempt, setAttempt] = useState(0);
  const loading = useLoad(load, `${attempt} ${key}`);
  useEffect(() => {
    const timer = isTransient(loading.error) ? setTimeout(() => setAttempt(attempt + 1), RETRY) : undefined;
    return () => clearTimeout(timer);
  }, [loading.error]);
  return loading;
}

/** Creates a value once, and closes it when the component unmounts. */
export function useClosable<T extends { close(): void }>(make: () => T): T {
  const [value] = useState(make);
  useEffect(() => () => value.close(), []);
  return value;
}

export interface Size {
  width: number;
  height: number;
}

/** The size of the element that gets the `ref`. */
export function useSize<E extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current as E;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, size };
}

const titlePrefix = signal('');

export function useTitle(title: string): void {
  const prefix = titlePrefix.value;
  useEffect(() => {
    document.title = prefix + title;
  }, [prefix, title]);
}

/** Puts a text before the title of whichever page is on show. */
export function useTitlePrefix(prefix: string): void {
  useLayoutEffect(() => {
    titlePrefix.value = prefix;
    return () => {
      titlePrefix.value = '';
    };
  }, [prefix]);
}

/** Runs one request at a time, and keeps its error for the form to show. */
export function useRequest() {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const run = async (request: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await request();
      setState({});
    } catch (error) {
      setState({ error: messageOf(error) });
    }
  };
  const forgetError = () => state.error && setState({});
  return { ...state, run, forgetError };
}

/** Returns `performance.now()`, and renders again ten times a second while `ticking`. */
export function useNow(ticking: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = ticking ? setInterval(() => redraw(performance.now()), 100) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return performance.now();
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    // It may have changed since the first render.
    setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Calls `react` after each render in which `value` has changed. */
export function useChange<T>(value: T, react: (now: T, before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) react(value, before);
  });
}

/** Listens on the window with the latest `handler`. */
export function useKeys(handler: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    addEventListener('keydown', handler);
    return () => removeEventListener('keydown', handler);
  });
}
