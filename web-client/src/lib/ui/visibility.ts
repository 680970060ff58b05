import { useEffect } from 'preact/hooks';

/** Runs `action` once: now, or when the tab is next in view. */
export function whenVisible(action: () => void, signal: AbortSignal): void {
  if (!document.hidden) action();
  else document.addEventListener('visibilitychange', () => whenVisible(action, signal), { signal, once: true });
}

/** Keeps the screen on while `wanted`. Browsers offer this only over HTTPS or on localhost, and may refuse it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => lock?.then(held => held?.release());
    // The browser releases the lock whenever the tab is hidden.
    const request = () => {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, [wanted]);
}
