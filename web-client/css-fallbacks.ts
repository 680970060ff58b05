/**
 * Lets style sheets use `dvh`, containers, `:has()` and `overflow-wrap: anywhere`, which the oldest supported browsers
 * lack. This adds the hooks that src/lib/fallbacks/ fills in there. Other browsers use the features themselves.
 */

import { type AtRule, atRule, type Declaration, list, type Plugin, type Rule } from 'postcss';

const LENGTH = /(-?\d*\.?\d+)(dvh|cqw|cqh|cqmin)\b/g;
const HAS = /:has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
const WIDTH_QUERY = /^(?:([a-z]+) )?\((min|max)-width: (\d+)px\)$/;

const without = (feature: string) => atRule({ name: 'supports', params: `not ${feature}` });
const withoutContainers = () => without('(container-type: size)');

function markContainer(declaration: Declaration): void {
  const rule = declaration.parent as Rule;
  const [type, name = 'unnamed'] = declaration.value.split(/\s*\/\s*/).reverse();
  const marked = rule.clone({ nodes: [] }).append({ prop: '--container', value: name });
  if (type === 'size') marked.append({ prop: 'contain', value: 'size' });
  rule.after(withoutContainers().append(marked));
}

function copyWrapping({ parent, value }: Declaration): void {
  if (value !== 'anywhere') return;
  const copy = (parent as Rule).clone({ nodes: [] }).append({ prop: 'word-break', value: 'break-word' });
  parent?.after(without('(overflow-wrap: anywhere)').append(copy));
}

function copyContainerQuery(query: AtRule): void {
  const [, name, bound, width] = WIDTH_QUERY.exec(query.params) ?? [];
  // The copy matches within any container, not only the nearest, and an outer one is wider.
  if (!bound || (bound === 'min' && !name)) throw query.error('Use (max-width: Npx), or NAME (min-width: Npx).');
  const copy = withoutContainers().append(query.clone().nodes);
  copy.walkRules(rule => {
    const within = `:where([data-container~="${name ?? 'any'}-${bound}-${width}"] *)`;
    rule.selectors = rule.selectors.map(selector => selector.replace(/(::.*)?$/, `${within}$1`));
  });
  query.after(copy);
}

function copyHasRule(rule: Rule): void {
  const selector = rule.selector.replace(HAS, (_, argument: string) => {
    const parts = list.comma(argument);
    if (parts.some(part => /^[+~].*\S\s/.test(part))) throw rule.error('Use one compound selector after + or ~.');
    const marks = parts.map(part => `[data-has~="${encodeURIComponent(part)}"]`);
    // `:is()` matches everything here, and keeps the specificity.
    return `:where(${marks}):is(*, ${parts.map(part => part.replace(/^[>+~]\s*/, ''))})`;
  });
  if (selector.includes(':has(')) throw rule.error('This :has() is nested too deeply.');
  rule.after(without('selector(:has(*))').append(rule.clone({ selector })));
}

export const cssFallbacks: Plugin = {
  postcssPlugin: 'css-fallbacks',
  OnceExit(sheet) {
    sheet.walkDecls(declaration => {
      declaration.value = declaration.value.replace(LENGTH, 'calc($1 * var(--$2, 1$2))');
    });
    sheet.walkDecls(/^container(-type)?$/, markContainer);
    sheet.walkDecls('overflow-wrap', copyWrapping);
    sheet.walkAtRules('container', copyContainerQuery);
    sheet.walkRules(/:has\(/, copyHasRule);
  },
};
