/** Which of the browsers in the pages' `browserslist` lack a feature, by MDN's data. */

import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import browserslist from 'browserslist';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
export const PAGES = fileURLToPath(new URL('../../web-client', import.meta.url));

const oldest = new Map();
for (const [name, versions] of browserslist(undefined, { path: PAGES }).map(browser => browser.split(' '))) {
  const browser = name === 'ios_saf' ? 'safari_ios' : name;
  oldest.set(browser, Math.min(oldest.get(browser) ?? Infinity, Number.parseFloat(versions)));
}

const number = version => Number.parseFloat(String(version).replace('≤', ''));

/** The entry at a path such as `css.properties.rotate`, if there is one. */
export const entry = path =>
  path.split('.').reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** The browsers that lack the feature, which is none for an unknown one. `prefixes` are those that it is also used with. */
export function lacking(path, prefixes = []) {
  const support = entry(path)?.__compat?.support;
  const has = (browser, version) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          number(version_added) <= version &&
          !(number(version_removed) <= version) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return support ? [...oldest].filter(browser => !has(...browser)).map(browser => browser.join(' ')) : [];
}

/** The paths of all the entries below `path`. */
export const below = path =>
  Object.keys(entry(path) ?? {})
    .filter(key => key !== '__compat')
    .flatMap(key => [`${path}.${key}`, ...below(`${path}.${key}`)]);
