/** Whether the page is hidden or the user prefers reduced motion. */
export const shouldSkipAnimation = (): boolean =>
  document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
