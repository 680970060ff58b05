/** The moves on an analysis board. A place in the tree is a node's index, or `null` for the root. */

import { t } from '@lingui/core/macro';
import type { AnalysisChange, Assessment, Node } from '../../protocol';

export const childrenOf = (nodes: Node[], parent: number | null): number[] =>
  nodes.flatMap((node, index) => (node.parent === parent ? [index] : []));

/** Where a line ends, or `undefined` if it is not in the tree. */
export function nodeAt(nodes: Node[], line: string[]): number | null | undefined {
  let at: number | null = null;
  for (const san of line) {
    at = nodes.findIndex(node => node.parent === at && node.san === san);
    if (at < 0) return undefined;
  }
  return at;
}

/** The tree after a change. Parents still come before their children. */
export function applyChange(nodes: Node[], { removed, moves }: AnalysisChange): Node[] {
  const gone = removed.map(line => nodeAt(nodes, line));
  const newIndexes = new Map<number | null, number | null>([[null, null]]);
  const next: Node[] = [];
  for (const [index, node] of nodes.entries()) {
    const parent = newIndexes.get(node.parent);
    if (parent !== undefined && !gone.includes(index)) newIndexes.set(index, next.push({ ...node, parent }) - 1);
  }
  for (const { line, by, assessment } of moves) {
    const [parent, san] = [nodeAt(next, line.slice(0, -1)), line.at(-1)];
    if (parent !== undefined && san) next[nodeAt(next, line) ?? next.length] = { parent, san, by, assessment };
  }
  return next;
}

/** Signs that every font has, with their meanings. */
export const ASSESSMENTS: Record<Assessment, [sign: string, meaning: string]> = {
  '+-': ['+−', t`White is winning`],
  '+/-': ['±', t`White is better`],
  '+=': ['+=', t`White is slightly better`],
  '=': ['=', t`Equal`],
  unclear: ['∞', t`Unclear`],
  '=+': ['=+', t`Black is slightly better`],
  '-/+': ['∓', t`Black is better`],
  '-+': ['−+', t`Black is winning`],
};
