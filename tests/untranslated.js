/**
 * Finds words for people that are outside the message catalogue, in the given files or in all of web-client/src.
 * A comment `untranslated: why` excuses the statement, property or JSX child that follows it.
 */

import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const ROOT = 'web-client/src';
const MACROS = ['t', 'plural', 'select', 'selectOrdinal'];
/** Functions whose strings are for the browser. */
const TECHNICAL_CALLS =
  /(querySelector(All)?|closest|within|matches|matchMedia|useMedia|supports|[aA]ttribute|animate)$/;
const TECHNICAL_NAMES = [
  'class',
  'className',
  'key',
  'style',
  'd',
  'viewBox',
  'transform',
  'rel',
  'accept',
  'autocomplete',
];
/** Even one small word in these is for a person. */
const SPOKEN_NAMES = ['label', 'title', 'placeholder', 'alt', 'aria-label', 'text', 'hint', 'verb', 'disabledReason'];
/** A capitalised word, two words in a row, or a word beside a placeholder. */
const PROSE = /^An? [a-z]|(^|[\s(“])[A-Z][a-z]+([\s.,:!?…’)]|$)|[a-z]{2}[,.]? [a-z]{2}|\0 [a-z]{2,}|(^| )[a-z]{2,} \0/;

const nameOf = node => (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) && node.name.getText();
const isMacro = node =>
  (ts.isTaggedTemplateExpression(node) && MACROS.includes(node.tag.getText())) ||
  (ts.isCallExpression(node) && MACROS.includes(node.expression.getText()));
const isComparison = node => ts.isBinaryExpression(node) && /^[!=]==$/.test(node.operatorToken.getText());

const isForTheBrowser = node =>
  ts.isImportDeclaration(node) ||
  ts.isTypeNode(node) ||
  TECHNICAL_NAMES.includes(nameOf(node)) ||
  (ts.isCallExpression(node) && TECHNICAL_CALLS.test(node.expression.getText()));

function textOf(node) {
  if (ts.isJsxText(node) || ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(span => span.literal)].map(part => part.text).join('\0');
}

/** The node whose value this is, past any choice between values. */
function holder(node) {
  const { parent } = node;
  const passesOn = ts.isConditionalExpression(parent) || ts.isParenthesizedExpression(parent) || isChoice(parent);
  return passesOn || (ts.isJsxExpression(parent) && ts.isJsxAttribute(parent.parent)) ? holder(parent) : parent;
}
const isChoice = node => ts.isBinaryExpression(node) && ['&&', '||', '??'].includes(node.operatorToken.getText());

function isWords(node, text) {
  const { parent } = node;
  if (isComparison(parent) || ts.isCaseClause(parent) || parent.name === node) return false;
  const at = holder(node);
  const isSpoken = ts.isJsxText(node) || ts.isJsxExpression(at) || SPOKEN_NAMES.includes(nameOf(at));
  return isSpoken ? /\p{L}{2}/u.test(text) : PROSE.test(text);
}

function* findings(node, isInMessage = false) {
  const comments = node.getFullText().slice(0, node.getLeadingTriviaWidth());
  const isExcused = !ts.isSourceFile(node) && node.kind !== ts.SyntaxKind.SyntaxList && /untranslated:/.test(comments);
  if (isExcused || isForTheBrowser(node)) return;
  const text = textOf(node);
  if (text !== undefined && !isInMessage && isWords(node, text)) yield { node, text };
  // A message's placeholders are ordinary code again.
  const isMessage = isMacro(node) || (isInMessage && !ts.isTemplateSpan(node));
  let skipsNext = false;
  for (const child of node.getChildren()) {
    if (!skipsNext) yield* findings(child, isMessage);
    const isComment = ts.isJsxExpression(child) && !child.expression;
    if (!ts.isJsxText(child) || child.text.trim()) skipsNext = isComment && /untranslated:/.test(child.getText());
  }
}

const everything = () => readdirSync(ROOT, { recursive: true }).map(file => `${ROOT}/${file}`);
const named = process.argv.slice(2);
for (const file of (named.length ? named : everything()).filter(file => /(?<!protocol)\.tsx?$/.test(file))) {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  for (const { node, text } of findings(source)) {
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    console.error(`${file}:${line + 1}: not in the catalogue: ${text.trim().replaceAll('\0', '…').slice(0, 70)}`);
    process.exitCode = 1;
  }
}
