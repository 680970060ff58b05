function styleRules(parent: CSSStyleSheet | CSSGroupingRule): CSSStyleRule[] {
  return [...parent.cssRules].flatMap(rule => {
    if (rule instanceof CSSStyleRule) return [rule];
    return 'cssRules' in rule ? styleRules(rule as CSSGroupingRule) : [];
  });
}

/** Calls `update` before each frame in which other selectors may match, with what `read` finds in the style sheets. */
export function watchPage<T>(read: (rules: CSSStyleRule[]) => T, update: (found: T) => void): void {
  let [sheetCount, found, pending] = [0, read([]), false];
  const run = () => {
    pending = false;
    // An extension's sheet cannot be read.
    const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(`${location.origin}/`));
    if (sheets.length !== sheetCount) [sheetCount, found] = [sheets.length, read(sheets.flatMap(styleRules))];
    update(found);
  };
  const schedule = () => {
    if (!pending) requestAnimationFrame(run);
    pending = true;
  };
  const matters = ({ attributeName }: MutationRecord) => !/^(style|data-has|data-container)$/.test(attributeName ?? '');
  const observer = new MutationObserver(changes => changes.some(matters) && schedule());
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  for (const event of ['load', 'click', 'change', 'focusin', 'focusout']) {
    document.addEventListener(event, schedule, true);
  }
}

/** The values that selectors ask for with `[attribute~="value"]`. */
export function valuesAskedFor(rules: CSSStyleRule[], attribute: string): string[] {
  const asking = new RegExp(`\\[${attribute}~="([^"]+)"`, 'g');
  return [...new Set(rules.flatMap(rule => [...rule.selectorText.matchAll(asking)].map(([, value = '']) => value)))];
}
