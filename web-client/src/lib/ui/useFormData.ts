import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A browser cannot point at a wrong field that is folded away. */
function unfold({ target }: Event): void {
  for (let at = target as Element | null; at; at = at.parentElement)
    if (at instanceof HTMLDetailsElement) at.open = true;
}

/** What a form holds as it is filled in. Spread `props` on it. One with several ways to go ahead uses `whenValid`. */
export function useFormData(ref: RefObject<HTMLFormElement | null>) {
  const [[data, setData], [inputs, setInputs]] = [useState<FormData>(), useState(0)];
  // After the render, since an input may bring other fields.
  useLayoutEffect(() => setData(new FormData(ref.current ?? undefined)), [inputs]);
  return {
    data,
    props: {
      ref,
      onInput: () => setInputs(count => count + 1),
      onInvalidCapture: unfold,
      onSubmit: (event: Event) => event.preventDefault(),
    },
    whenValid: (use: (data: FormData) => unknown) => ref.current?.reportValidity() && use(new FormData(ref.current)),
  };
}
