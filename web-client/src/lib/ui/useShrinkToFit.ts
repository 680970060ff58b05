import { useLayoutEffect } from 'preact/hooks';
import { useSize } from './hooks';

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

/**
 * For a box whose style sheet multiplies its text by `--fit`: sets that to the largest scale at which nothing is cut
 * off, whenever `content` or the box's size changes. Returns the box's ref.
 */
export function useShrinkToFit<E extends HTMLElement = HTMLDivElement>(content: unknown) {
  const { ref, size } = useSize<E>();
  useLayoutEffect(() => {
    const box = ref.current as E;
    for (const scale of SCALES) {
      box.style.setProperty('--fit', String(scale));
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }, [content, size?.width, size?.height]);
  return ref;
}
