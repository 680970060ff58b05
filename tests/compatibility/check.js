/** Fails if the pages or their dependencies use what a browser in `browserslist` lacks. Vite itself lowers the syntax. */

import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { build, loadConfigFromFile } from '../../web-client/node_modules/vite/dist/node/index.js';
import { isAllowed } from './allowed.js';
import { SCRIPT_SAMPLES, STYLE_SAMPLES } from './samples.js';
import { checkScripts } from './script.js';
import { checkStyle } from './style.js';
import { lacking, PAGES } from './support.js';

parse(readFileSync(`${PAGES}/public/start.js`, 'utf8'), { ecmaVersion: 5 });

process.chdir(PAGES);
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
const { output } = await build({
  ...config,
  configFile: false,
  logLevel: 'error',
  plugins: config.plugins.flat().filter(({ name }) => !name.includes('compression')),
  build: { ...config.build, write: false, minify: false, cssMinify: true },
});
const modules = output.flatMap(file => Object.entries(file.modules ?? {})).filter(([id]) => !id.endsWith('.css'));
const isOwn = id => id.startsWith(`${PAGES}/src/`);
// Our own code is read with its types. Of a dependency, only what is in the bundle counts.
const sources = modules.map(([id]) => id).filter(id => isOwn(id) && /\.tsx?$/.test(id));
const bundled = modules.flatMap(([id, { code }]) =>
  isOwn(id) || !code ? [] : [[`${id.replace('\0', `${PAGES}/`)}.bundled.js`, code]],
);
const samples = SCRIPT_SAMPLES.map(([, code], index) => [`${PAGES}/sample-${index}.jsx`, code]);

const found = [
  ...checkScripts(sources, new Map([...bundled, ...samples])),
  ...output.flatMap(({ fileName, source }) => (fileName.endsWith('.css') ? checkStyle(fileName, String(source)) : [])),
];

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const assertFound = (uses, name, sample) =>
  uses.some(({ feature }) => feature.includes(name)) || fail(`The check no longer finds ${name} in: ${sample}`);
for (const [name, css] of STYLE_SAMPLES) assertFound(checkStyle('sample', css), name, css);
for (const [index, [name, code]] of SCRIPT_SAMPLES.entries()) {
  assertFound(
    found.filter(({ place }) => place.startsWith(`sample-${index}.`)),
    name,
    code,
  );
}

const faults = found.filter(use => !use.place.startsWith('sample-') && !isAllowed(use));
for (const { feature, place } of faults) console.error(`${place}: ${feature} is not in ${lacking(feature).join(', ')}`);
if (faults.length) fail('Do without it, or give it a fallback and name that in tests/compatibility/allowed.js.');
