/** The moves on an analysis board. A place in the tree is a node's index, or `null` for the root. */

import type { Assessment, Node } from '../../protocol';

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

/** Signs that every font has, with their meanings. */
export const ASSESSMENTS: Record<Assessment, [sign: string, meaning: string]> = {
  '+-': ['+−', 'White is winning'],
  '+/-': ['±', 'White is better'],
  '+=': ['+=', 'White is slightly better'],
  '=': ['=', 'Equal'],
  unclear: ['∞', 'Unclear'],
  '=+': ['=+', 'Black is slightly better'],
  '-/+': ['∓', 'Black is better'],
  '-+': ['−+', 'Black is winning'],
};
