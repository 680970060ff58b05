/** Finds the features of CSS that a supported browser lacks. */

import postcss from 'postcss';
import { below, entry, lacking } from './support.js';

const UNITS = [
  [/\dcq(w|h|i|b|min|max)\b/, 'container_query_length_units'],
  [/\ddv(w|h|i|b|min|max)\b/, 'viewport_percentage_units_dynamic'],
  [/\dsv(w|h|i|b|min|max)\b/, 'viewport_percentage_units_small'],
  [/\dlv(w|h|i|b|min|max)\b/, 'viewport_percentage_units_large'],
  ...['lh', 'rlh', 'cap', 'ic', 'vi', 'vb'].map(unit => [new RegExp(`\\d${unit}\\b`), unit]),
];
const TYPES = below('css.types');

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const missing = paths => paths.filter(path => lacking(path).length);

export const unitsIn = text => UNITS.flatMap(([unit, name]) => (unit.test(text) ? `css.types.length.${name}` : []));

export const selectorsIn = text =>
  matches(text.replace(/"[^"]*"/g, ''), /:([a-z][a-z-]*)/g).map(name => `css.selectors.${name}`);

function ofDeclaration({ prop, value, parent }) {
  // css-fallbacks.ts writes a unit as `var(--cqw, 1cqw)`.
  const text = value.replace(/"[^"]*"|url\([^)]*\)|var\(--(\w+), ?1\1\)/g, '');
  const functions = matches(text, /([a-z][a-z-]*)\(/g).flatMap(name => {
    // A name may stand in several places, of which the least deep is the function itself.
    const paths = TYPES.filter(path => path.endsWith(`.${name}`));
    return paths.sort((a, b) => a.split('.').length - b.split('.').length).slice(0, 1);
  });
  if (/\b(rgb|hsl|hwb|lab|lch|oklab|oklch)\(from /.test(text)) functions.push('css.types.color.rgb.relative_syntax');
  const found = missing([...unitsIn(text), ...functions]);
  if (parent.name === 'font-face') return found;

  const property = `css.properties.${prop}`;
  const prefixes = ['-webkit-', '-moz-'].filter(prefix => parent.some(other => other.prop === prefix + prop));
  if (lacking(property, prefixes).length) return [...found, property];
  const keywords = matches(text, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g).map(word => `${property}.${word}`);
  return [...found, ...keywords.filter(path => lacking(path, prefixes).length)];
}

function ofNode(node) {
  if (node.type === 'decl') return ofDeclaration(node);
  const nesting = node.type !== 'comment' && node.parent.type === 'rule' ? ['css.selectors.nesting'] : [];
  if (node.type === 'rule') return missing([...nesting, ...selectorsIn(node.selector)]);
  if (node.type !== 'atrule') return [];
  const path = `css.at-rules.${node.name}`;
  const media = node.name === 'media' ? matches(node.params, /\((?:min-|max-)?([a-z-]+)/g) : [];
  if (node.name === 'media' && /[<>]/.test(node.params)) media.push('range_syntax');
  return missing([...nesting, path, ...media.map(name => `${path}.${name}`)]);
}

/** Whether an `@supports` around the node asks for the feature. */
function isGuarded({ parent }, feature) {
  if (!parent) return false;
  const asks = parent.name === 'supports' && !parent.params.startsWith('not');
  return (asks && parent.params.includes(feature.split('.').at(-1))) || isGuarded(parent, feature);
}

/** Returns `{ feature, place }` for each use. */
export function checkStyle(name, css) {
  const found = [];
  postcss.parse(css).walk(node => {
    const place = `${name}: ${node.selector ?? node.params ?? node.parent.selector}`;
    for (const feature of ofNode(node)) if (entry(feature) && !isGuarded(node, feature)) found.push({ feature, place });
  });
  return found;
}
