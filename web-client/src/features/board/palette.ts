/** Derives all the colours of a board from those of its light and dark squares. */

import presets from './colours.json';

type Rgb = [number, number, number];
/** The light squares' colour and the dark squares', as `#rrggbb`. */
export type ColourPair = [string, string];

export const PRESETS = Object.keys(presets);

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
/** Each list is in order of preference. */
const LAST_MOVE = ['#9bc700', '#ffdc00', '#ff7800', '#ff00a0'];
const DRAFTED_MOVE = ['#2878dc', '#7a1fe0', '#00e0e0', '#e02878'];
const SELECTION = ['#14551e', '#00143c', '#b4ffbe', '#e00000'];
const ANALYSIS: [ColourPair, ColourPair] = [
  ['#dee3e6', '#8ca2ad'],
  ['#f3e6c4', '#c2a05a'],
];

const rgb = (hex: string) => [1, 3, 5].map(at => Number.parseInt(hex.slice(at, at + 2), 16)) as Rgb;
const hex = (colour: Rgb) => `#${colour.map(part => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
const mix = (from: string, to: Rgb, share: number) =>
  hex(rgb(from).map((part, i) => part + ((to[i] ?? 0) - part) * share) as Rgb);

/** Reads a preset's name, or two colours such as `ffffdd-86a666`. */
export function pairOf(colours: string): ColourPair | undefined {
  const text = Object.entries(presets).find(([name]) => name === colours)?.[1] ?? colours;
  const match = /^#?([\da-f]{6})[-,]#?([\da-f]{6})$/.exec(text);
  return match ? [`#${match[1]}`, `#${match[2]}`] : undefined;
}

/** As WCAG defines it. */
function luminance(colour: string): number {
  const linear = (part: number) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = rgb(colour).map(part => linear(part / 255)) as Rgb;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const distance = (one: string, other: string): number =>
  Math.hypot(...rgb(one).map((part, i) => part - (rgb(other)[i] ?? 0)));

/** Darkens or lightens `wanted` until it is readable on `background`. */
function readableOn(background: string, wanted: string, least = 3): string {
  const [near, far] = luminance(wanted) > luminance(background) ? [WHITE, BLACK] : [BLACK, WHITE];
  const limit = contrast(hex(near), background) >= least ? near : far;
  const steps = Array.from({ length: 10 }, (_, step) => mix(wanted, limit, step / 10));
  return steps.find(colour => contrast(colour, background) >= 4.5) ?? hex(limit);
}

/** The first tint that stands out on both squares. Failing that, the one that comes closest. */
function tint(choices: string[], pair: ColourPair): string {
  const apart = (choice: string) => Math.min(...pair.map(square => distance(square, choice)));
  const best = choices.reduce((best, choice) => (apart(choice) > apart(best) ? choice : best));
  return rgb(choices.find(choice => apart(choice) >= 110) ?? best).join(' ');
}

/** The values of the style sheet's variables. Tints are three numbers, to be given an opacity there. */
export function palette(pair: ColourPair) {
  const [light, dark] = pair;
  const frame = mix(luminance(dark) < luminance(light) ? dark : light, BLACK, 0.55);
  const hidesBlack = pair.some(square => contrast(square, hex(BLACK)) < 2.5);
  return {
    light,
    dark,
    frame,
    'on-light': readableOn(light, dark),
    'on-dark': readableOn(dark, light),
    'on-frame': readableOn(frame, light, 4.5),
    last: tint(LAST_MOVE, pair),
    drafted: tint(DRAFTED_MOVE, pair),
    selected: tint(SELECTION, pair),
    halo: hidesBlack ? 'drop-shadow(0 0 0.02em #fff) drop-shadow(0 0 0.01em #fff)' : 'none',
  };
}

/** Analysis boards are grey-blue, unless the game's boards have a similar colour. */
export function analysisPair([, dark]: ColourPair): ColourPair {
  const [usual, other] = ANALYSIS;
  return distance(dark, usual[1]) >= Math.min(75, distance(dark, other[1])) ? usual : other;
}
