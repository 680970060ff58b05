/** Lists in `data-has` the arguments of `:has()` that hold for an element. css-fallbacks.ts makes selectors for that. */

import { valuesAskedFor, watchPage } from './watchPage';

/** The elements for which `:has(argument)` holds. */
function holders(argument: string): Element[] {
  const step = /^[+~]/.test(argument) ? 'previousElementSibling' : 'parentElement';
  const candidates = new Set<Element>();
  // Within `:is()`, a pseudo-class that the browser does not know is no error.
  for (const match of document.querySelectorAll(`:is(${argument.replace(/^[>+~]/, '')})`)) {
    for (let next = match[step]; next; next = argument.startsWith('+') ? null : next[step]) candidates.add(next);
  }
  return [...candidates].filter(element => step !== 'parentElement' || element.querySelector(`:scope ${argument}`));
}

function mark(values: string[]): void {
  const marks = new Map([...document.querySelectorAll('[data-has]')].map(element => [element, '']));
  for (const value of values) {
    for (const element of holders(decodeURIComponent(value)))
      marks.set(element, `${marks.get(element) ?? ''} ${value}`);
  }
  for (const [element, text] of marks) {
    if (element.getAttribute('data-has') !== text) element.setAttribute('data-has', text);
  }
}

export const standInForHas = (): void => watchPage(rules => valuesAskedFor(rules, 'data-has'), mark);
