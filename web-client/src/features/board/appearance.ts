/** How boards look in this browser. The style sheets go by what this puts on the root element. */

import { computed, effect, signal } from '@preact/signals';
import { browser } from '../../lib/storage';
import { analysisPair, type Pair, pairOf, palette } from './palette';

export const PIECES = ['vector', 'bitmap', 'glyph'] as const;

export interface Look {
  pieces: (typeof PIECES)[number];
  /** A preset's name, or two colours such as `ffffdd-86a666`. */
  colours: string;
  frame: boolean;
  coordinates: boolean;
}

const USUAL: Look = { pieces: 'vector', colours: 'brown', frame: false, coordinates: true };
const root = document.documentElement;

/** Keeps what makes sense of an address's parameters, or of what was stored. */
function read(source: object = {}): Partial<Look> {
  const found: Partial<Look> = {};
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

const stored = signal(read(browser.get('look')));
/** It holds for this page only, and is never stored. */
const fromAddress = signal(read(Object.fromEntries(new URLSearchParams(location.search))));

export const look = computed((): Look => ({ ...USUAL, ...stored.value, ...fromAddress.value }));
export const squares = computed(() => pairOf(look.value.colours) as Pair);

/** What the viewer chooses is remembered, and wins over the address. */
export function chooseLook(change: Partial<Look>): void {
  fromAddress.value = Object.fromEntries(Object.entries(fromAddress.value).filter(([key]) => !(key in change)));
  stored.value = { ...stored.value, ...change };
  browser.set('look', stored.value);
}

// A window on the projector follows what is chosen in the one on the laptop.
addEventListener('storage', ({ key }) => {
  if (key === 'branchess.look') stored.value = read(browser.get('look'));
});

effect(() => {
  const { pieces, frame, coordinates } = look.value;
  root.dataset.pieces = pieces;
  root.toggleAttribute('data-frame', frame);
  root.toggleAttribute('data-coordinates', coordinates);
  for (const [board, pair] of Object.entries({ game: squares.value, analysis: analysisPair(squares.value) })) {
    for (const [name, value] of Object.entries(palette(pair))) root.style.setProperty(`--${board}-${name}`, value);
  }
});

/** Squares are measured in the screen's own pixels, which change with the zoom and from one screen to another. */
function followPixels(): void {
  root.style.setProperty('--pixel', `${1 / devicePixelRatio}px`);
  // Chessground rounds its box down, and would lose a pixel from each square if that were a hair too small.
  root.style.setProperty('--hair', Number.isInteger(devicePixelRatio) ? '0px' : '0.1px');
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixels, { once: true });
}
followPixels();
