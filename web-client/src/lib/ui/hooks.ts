import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPassing, messageOf } from '../api/request';

const RETRY = 3_000;

export interface Loading<T> {
  value?: T;
  error?: unknown;
}

/** Loads when `key` changes, and with `every`, again that often while the page is in view. */
export function useLoad<T>(load: () => Promise<T>, key: unknown, every?: number): Loading<T> {
  const [loading, setLoading] = useState<Loading<T>>({});
  useEffect(() => {
    let [wanted, underWay] = [true, false];
    const run = async () => {
      underWay = true;
      await load().then(
        value => wanted && setLoading({ value }),
        error => wanted && setLoading(({ value }) => ({ value, error })),
      );
      underWay = false;
    };
    run();
    // One at a time, so that a slow server is not asked more and more, and no answer overtakes another.
    const timer = every && setInterval(() => document.hidden || underWay || run(), every);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [key, every]);
  return loading;
}

/** As `useLoad`, but it keeps trying while the server cannot answer. */
export function usePersistentLoad<T>(load: () => Promise<T>, key: unknown): Loading<T> {
  const [attempt, setAttempt] = useState(0);
  const loading = useLoad(load, `${attempt} ${key}`);
  useEffect(() => {
    const timer = isPassing(loading.error) ? setTimeout(() => setAttempt(attempt + 1), RETRY) : undefined;
    return () => clearTimeout(timer);
  }, [loading.error]);
  return loading;
}

/** Something that is made once, and closed when the component goes. */
export function useOwned<T extends { close(): void }>(make: () => T): T {
  const [owned] = useState(make);
  useEffect(() => () => owned.close(), []);
  return owned;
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

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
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
  return { ...state, run };
}

/** `performance.now()`, drawn afresh ten times a second while `ticking`. */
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
    // It may have changed since the first drawing.
    setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Calls `react` after each drawing in which `value` has changed. */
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
