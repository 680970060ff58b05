import { useState } from 'preact/hooks';
import { tabStorage } from '../storage';

/** As `useState`, but with a `key` the value outlives its component, Back and a reload, for as long as the tab. */
export function useKept<T>(key: string | undefined, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (key === undefined ? undefined : tabStorage.get<T>(key)) ?? initial);
  const keep = (value: T) => {
    if (key !== undefined) tabStorage.set(key, value);
    setValue(value);
  };
  return [value, keep];
}
