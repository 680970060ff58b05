/** The boards' appearance in this browser, applied as attributes and CSS variables on the root element. */

import { computed, effect, signal } from '@preact/signals';
import { browserStorage } from '../../lib/storage';
import { analysisPair, type ColourPair, pairOf, palette } from './palette';

export const PIECES = ['vector', 'bitmap', 'glyph'] as const;

export interface Appearance {
  pieces: (typeof PIECES)[number];
  /** A preset's name, or two colours such as `ffffdd-86a666`. */
  colours: string;
  frame: boolean;
  coordinates: boolean;
}

const DEFAULTS: Appearance = { pieces: 'vector', colours: 'brown', frame: false, coordinates: true };
const root = document.documentElement;

/** Picks the valid settings out of the query parameters or the stored value. */
function read(source: object = {}): Partial<Appearance> {
  const found: Partial<Appearance> = {};
  for (const [key, value] of Object.entries(source)) {
    const text = String(value).toLowerCase();
    const pieces = PIECES.find(kind => kind === text);
    if (key === 'pieces' && pieces) found.pieces = pieces;
    if (key === 'colours' && pairOf(text)) found.colours = text;
    if (key === 'frame' || key === 'coordinates') {
      if (['true', '1', 'on', ''].includes(text)) found[key] = true;
      if (['false', '0', 'off'].includes(text)) found[key] = false;
    }
  }
  return found;
}

const stored = signal(read(browserStorage.get('look')));
/** Settings from the URL apply to this page only, and are never stored. */
const fromAddress = signal(read(Object.fromEntries(new URLSearchParams(location.search))));

export const appearance = computed((): Appearance => ({ ...DEFAULTS, ...stored.value, ...fromAddress.value }));
export const squareColours = computed(() => pairOf(appearance.value.colours) as ColourPair);

/** Stores the viewer's choice, which overrides the URL. */
export function setAppearance(change: Partial<Appearance>): void {
  fromAddress.value = Object.fromEntries(Object.entries(fromAddress.value).filter(([key]) => !(key in change)));
  stored.value = { ...stored.value, ...change };
  browserStorage.set('look', stored.value);
}

// Applies changes made in another window, such as the laptop's for a projector.
addEventListener('storage', ({ key }) => {
  if (key === 'branchess.look') stored.value = read(browserStorage.get('look'));
});

effect(() => {
  const { pieces, frame, coordinates } = appearance.value;
  root.dataset.pieces = pieces;
  root.toggleAttribute('data-frame', frame);
  root.toggleAttribute('data-coordinates', coordinates);
  for (const [board, pair] of Object.entries({
    game: squareColours.value,
    analysis: analysisPair(squareColours.value),
  })) {
    for (const [name, value] of Object.entries(palette(pair))) root.style.setProperty(`--${board}-${name}`, value);
  }
});

/** Squares are sized in device pixels, which change with the zoom and from one screen to another. */
function trackPixelRatio(): void {
  root.style.setProperty('--pixel', `${1 / devicePixelRatio}px`);
  // Chessground rounds its box down, and would lose a pixel from each square if the box were slightly too small.
  root.style.setProperty('--rounding-margin', Number.isInteger(devicePixelRatio) ? '0px' : '0.1px');
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', trackPixelRatio, { once: true });
}
trackPixelRatio();
