import type { ComponentChildren } from 'preact';
import { randomKey } from '../randomKey';

/** Random, so that nothing a person has typed is taken for it. */
const MARK = randomKey();

/**
 * One sentence with elements in it, wherever its language puts them:
 * ``withParts({ code: <b>{code}</b> }, ({ code }) => t`Type ${code} on your phone.`)``
 */
export function withParts<Name extends string>(
  parts: Record<Name, ComponentChildren>,
  sentence: (marks: Record<Name, string>) => string,
): ComponentChildren[] {
  const marks = Object.fromEntries(Object.keys(parts).map(name => [name, MARK + name + MARK]));
  const pieces = sentence(marks as Record<Name, string>).split(MARK);
  return pieces.map((piece, index) => (index % 2 ? parts[piece as Name] : piece));
}
