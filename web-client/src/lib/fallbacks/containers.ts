/** Measures the containers that css-fallbacks.ts has marked, and gives each its units and the queries that hold. */

import { valuesAskedFor, watchPage } from './watchPage';

export function standInForContainers(): void {
  let names = new Map<Element, string>();
  let queries: string[] = [];

  const observer = new ResizeObserver(entries => {
    for (const { target, contentRect } of entries) {
      const [{ style, dataset }, { width, height }] = [target as HTMLElement, contentRect];
      for (const [unit, size] of Object.entries({ cqw: width, cqh: height, cqmin: Math.min(width, height) })) {
        style.setProperty(`--${unit}`, `${size / 100}px`);
      }
      const holds = (query: string) => {
        const [name, bound, limit] = query.split('-');
        if (name !== 'any' && name !== names.get(target)) return false;
        return bound === 'min' ? width >= Number(limit) : width <= Number(limit);
      };
      dataset.container = queries.filter(holds).join(' ');
    }
  });

  const read = (rules: CSSStyleRule[]) => {
    queries = valuesAskedFor(rules, 'data-container');
    return rules.filter(rule => rule.style.getPropertyValue('--container'));
  };
  watchPage(read, rules => {
    const before = names;
    names = new Map();
    for (const { selectorText, style } of rules) {
      const name = style.getPropertyValue('--container').trim();
      for (const element of document.querySelectorAll(selectorText)) names.set(element, name);
    }
    for (const element of before.keys()) if (!names.has(element)) observer.unobserve(element);
    for (const element of names.keys()) if (!before.has(element)) observer.observe(element);
  });
}
