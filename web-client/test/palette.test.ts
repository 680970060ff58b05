import { expect, test } from 'vitest';
import {
  analysisPair,
  type ColourPair,
  contrast,
  distance,
  PRESETS,
  pairOf,
  palette,
} from '../src/features/board/palette';

const LEVELS = ['00', '55', 'aa', 'ff'];
const COLOURS = LEVELS.flatMap(red => LEVELS.flatMap(green => LEVELS.map(blue => `#${red}${green}${blue}`)));
const PAIRS = [
  ...PRESETS.map(name => pairOf(name) as ColourPair),
  analysisPair(pairOf('brown') as ColourPair),
  ...COLOURS.flatMap(light => COLOURS.map((dark): ColourPair => [light, dark])),
];

const asHex = (tint: string) => `#${Buffer.from(tint.split(' ').map(Number)).toString('hex')}`;

test('colours are a preset or a pair, and nothing else', () => {
  expect(pairOf('green')).toEqual(['#eeeed2', '#769656']);
  expect(pairOf('#ffffdd,#86a666')).toEqual(['#ffffdd', '#86a666']);
  for (const text of ['', 'constructor', 'ffffdd', 'ffffdd-86a66g', 'url(x)']) expect(pairOf(text)).toBeUndefined();
});

test('on any two colours, coordinates and highlights show, and the analysis boards look different', () => {
  for (const pair of PAIRS) {
    const colours = palette(pair);
    expect(contrast(colours['on-light'], colours.light), `${pair}`).toBeGreaterThanOrEqual(3);
    expect(contrast(colours['on-dark'], colours.dark), `${pair}`).toBeGreaterThanOrEqual(3);
    expect(contrast(colours['on-frame'], colours.frame), `${pair}`).toBeGreaterThanOrEqual(4.5);
    for (const tint of [colours.last, colours.drafted, colours.selected]) {
      for (const square of pair) expect(distance(asHex(tint), square), `${pair}`).toBeGreaterThan(80);
    }
    expect(distance(analysisPair(pair)[1], pair[1]), `${pair}`).toBeGreaterThan(50);
  }
}, 30_000);
