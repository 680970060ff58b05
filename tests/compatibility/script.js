/** Finds the built-ins, Web APIs, patterns and markup in script that a supported browser lacks. */

import { relative } from 'node:path';
import ts from 'typescript';
import { selectorsIn, unitsIn } from './style.js';
import { below, data, entry, lacking, PAGES } from './support.js';

const BUILT_IN = 'javascript.builtins';
const PATTERNS = [
  [/\(\?<[=!]/, 'javascript.regular_expressions.lookbehind_assertion'],
  [/\(\?[ims-]+:/, 'javascript.regular_expressions.modifier'],
  [/^\/.*\/[dgimsy]*v[dgimsy]*$/, `${BUILT_IN}.RegExp.unicodeSets`],
];

/** For each name, the members of that name, of any interface. */
const MEMBERS = new Map();
for (const owner of [BUILT_IN, 'api'].flatMap(group => Object.keys(entry(group)).map(name => `${group}.${name}`))) {
  for (const name of Object.keys(entry(owner))) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${owner}.${name}`]);
}

/** Types are slow to work out, so that is done only for a name which some browser lacks somewhere. */
const DOUBTFUL = new Set(
  [...below(BUILT_IN), ...below('api')]
    .filter(path => lacking(path).length)
    .map(path =>
      path
        .split('.')
        .at(-1)
        .replace(/_static$/, ''),
    ),
);

const firstKnown = paths => paths.filter(entry).slice(0, 1);
const keysOf = node => (ts.isObjectLiteralExpression(node) ? node.properties.flatMap(key => key.name?.text ?? []) : []);
const cssProperty = key => `css.properties.${key.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;

function walk(node, visit) {
  if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
  visit(node);
  node.forEachChild(child => walk(child, visit));
}

class Features {
  /** The methods that the checked code defines itself. */
  ownMethods = new Set();

  constructor(program, files) {
    this.program = program;
    this.checker = program.getTypeChecker();
    for (const file of files) walk(file, node => ts.isMethodDeclaration(node) && this.ownMethods.add(node.name.text));
  }

  /** The declaration of a name in TypeScript's libraries. */
  standard(name) {
    const declarations = this.checker.getSymbolAtLocation(name)?.declarations;
    return declarations?.find(declaration => this.program.isSourceFileDefaultLibrary(declaration.getSourceFile()));
  }

  typeNames(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(part => this.typeNames(part));
    return [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(base => this.typeNames(base))];
  }

  ofMember(node) {
    const [name, receiver] = [node.name.text, node.expression.getText()];
    const declaration = this.standard(node.name);
    if (declaration) {
      const declaredIn = declaration.parent.name?.text.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, '');
      const owners = [receiver, declaredIn, ...this.typeNames(this.checker.getTypeAtLocation(node.expression))];
      const places = owner => [
        `${BUILT_IN}.${owner}.${name}`,
        `${BUILT_IN}.Intl.${owner}.${name}`,
        `api.${owner}.${name}`,
      ];
      const global = /^(window|self|globalThis)$/.test(receiver) ? [`api.${name}`] : [];
      return firstKnown([`api.${receiver}.${name}_static`, ...owners.flatMap(places), ...global]);
    }
    // Without a type, a call counts if no method of its name is in every browser.
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    if (!isCalled || this.ownMethods.has(name) || this.checker.getSymbolAtLocation(node.name)) return [];
    const members = MEMBERS.get(name) ?? [];
    return members.every(path => lacking(path).length) ? members.slice(0, 1) : [];
  }

  ofName(node) {
    if (ts.isPropertyAccessExpression(node)) return this.ofMember(node);
    if (!ts.isIdentifier(node) || node.parent.name === node || node.parent.propertyName === node) return [];
    if (!this.standard(node) && this.checker.getSymbolAtLocation(node)) return [];
    return firstKnown([`${BUILT_IN}.${node.text}`, `api.Window.${node.text}`, `api.${node.text}`]);
  }

  ofOptions({ expression, arguments: given = [] }) {
    if (expression.name?.text === 'animate') return keysOf(given[0]).map(cssProperty);
    const keys = given.flatMap(keysOf).filter(key => DOUBTFUL.has(`options_${key}_parameter`));
    if (!keys.length) return [];
    const listens = /addEventListener$/.test(expression.getText());
    const parameters = (listens ? ['api.EventTarget.addEventListener'] : this.ofName(expression)).flatMap(below);
    return parameters.filter(path => keys.some(key => path.endsWith(`.options_${key}_parameter`)));
  }

  of(node) {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return this.ofOptions(node);
    if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      if (node.parent.expression?.getText() === 'CSS.supports') return [];
      const isPattern = ts.isRegularExpressionLiteral(node) || /RegExp/.test(node.parent.parent.getText());
      const isSelector = /(querySelector(All)?|closest|matches)$/.test(node.parent.expression?.getText() ?? '');
      return [
        ...PATTERNS.flatMap(([pattern, path]) => (isPattern && pattern.test(node.text) ? path : [])),
        ...(isSelector ? selectorsIn(node.text) : unitsIn(node.text)),
      ];
    }
    if (ts.isJsxOpeningLikeElement(node) && Object.hasOwn(data.html.elements, node.tagName.getText())) {
      const element = `html.elements.${node.tagName.getText()}`;
      const attributes = node.attributes.properties.filter(ts.isJsxAttribute).flatMap(({ name, initializer }) => {
        const key = name.getText().toLowerCase();
        const styles = key === 'style' && initializer.expression ? keysOf(initializer.expression) : [];
        return [...firstKnown([`${element}.${key}`, `html.global_attributes.${key}`]), ...styles.map(cssProperty)];
      });
      return [element, ...attributes];
    }
    return DOUBTFUL.has(node.name?.text ?? node.text) ? this.ofName(node) : [];
  }
}

/** Checks `sources` on disk, and `texts`, which maps further paths to their code. Returns `{ feature, place }` for each use. */
export function checkScripts(sources, texts) {
  const options = {
    allowJs: true,
    jsx: ts.JsxEmit.Preserve,
    lib: ['lib.esnext.full.d.ts'],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    target: ts.ScriptTarget.ESNext,
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: [],
  };
  const host = ts.createCompilerHost(options, true);
  host.readFile = path => texts.get(path) ?? ts.sys.readFile(path);
  const paths = [...sources, ...texts.keys()];
  const program = ts.createProgram(paths, options, host);
  const files = paths.map(path => program.getSourceFile(path));
  const features = new Features(program, files);
  const found = [];
  for (const file of files) {
    walk(file, node => {
      for (const feature of features.of(node).filter(path => lacking(path).length)) {
        const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        found.push({ feature, place: `${relative(PAGES, file.fileName)}:${line}` });
      }
    });
  }
  return found;
}
