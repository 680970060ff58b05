import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tabStorage } from '../storage';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Values = Record<string, string | boolean>;

const FIELDS = '[name]:not([type=radio], [type=file], [type=password])';

const isCheckbox = (field: Field): field is HTMLInputElement => field.type === 'checkbox';
const keyOf = (field: Field) => (isCheckbox(field) ? `${field.name} ${field.value}` : field.name);

/**
 * Keeps the named fields of the form that gets the `ref` through Back and a reload, until `forget`. A field that appears
 * only once another has its value is filled at the render that brings it.
 */
export function useKeptForm(key: string) {
  const ref = useRef<HTMLFormElement>(null);
  const [unfilled] = useState(() => new Map(Object.entries(tabStorage.get<Values>(key) ?? {})));
  const isForgotten = useRef(false);

  useLayoutEffect(() => {
    const form = ref.current;
    if (!form) return;
    const fields = () => [...form.querySelectorAll<Field>(FIELDS)];
    const save = () => {
      const values = fields().map(field => [keyOf(field), isCheckbox(field) ? field.checked : field.value]);
      if (!isForgotten.current) tabStorage.set(key, Object.fromEntries([...values, ...unfilled]));
    };
    for (const field of fields()) {
      const value = unfilled.get(keyOf(field));
      if (!unfilled.delete(keyOf(field))) continue;
      Object.assign(field, isCheckbox(field) ? { checked: value } : { value });
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    save();
    form.addEventListener('input', save);
    return () => form.removeEventListener('input', save);
  });

  const forget = () => {
    isForgotten.current = true;
    tabStorage.set(key, undefined);
  };
  return { ref, forget };
}
