import { standInForContainers } from './containers';
import { standInForHas } from './has';

/** Stands in for whatever this browser lacks. Resolves when pages can be shown. */
export async function installFallbacks(): Promise<void> {
  if (!CSS.supports('height: 1dvh')) document.documentElement.style.setProperty('--dvh', '1vh');
  if (!CSS.supports('selector(:has(*))')) standInForHas();
  if (!CSS.supports('container-type: size')) standInForContainers();
  if (!('HTMLDialogElement' in window)) await import('./dialog');
}
