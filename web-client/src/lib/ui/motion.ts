/** Whether things should be put in place rather than moved there. */
export const isStill = (): boolean => document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
