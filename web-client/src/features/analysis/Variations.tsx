import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { figurine, numberedMove } from '../../lib/chess/notation';
import { ASSESSMENTS, childrenOf, nodeAt } from '../../lib/chess/variations';
import type { Node, Person } from '../../protocol';
import { colourOf, nameOf } from '../../state/room/people';
import './Variations.css';

interface Props {
  fen: string;
  nodes: Node[];
  /** The line that the board shows. */
  line: string[];
  empty: string;
  /** Omitted where moves have no authors. */
  authorOf?(node: Node): Person | undefined;
  onGo(line: string[]): void;
}

/** The tree of moves. A line stays inline while it has one continuation, and forks into an indented list. */
export function Variations({ fen, nodes, line: shown, empty, authorOf, onGo }: Props) {
  const current = nodeAt(nodes, shown);
  const forks = (parent: number | null, before: string[]): VNode => (
    <ul>
      {childrenOf(nodes, parent).map(index => (
        <li key={index}>{from(index, before, true)}</li>
      ))}
    </ul>
  );

  const from = (index: number, before: string[], opensLine: boolean): VNode | null => {
    const node = nodes[index];
    if (!node) return null;
    const line = [...before, node.san];
    const [only, ...more] = childrenOf(nodes, index);
    return (
      <>
        <button
          type="button"
          title={authorOf && t`Tried by ${nameOf(authorOf(node))}`}
          aria-current={index === current}
          style={authorOf && { borderColor: colourOf(authorOf(node)) }}
          onClick={() => onGo(line)}
        >
          {figurine(numberedMove(fen, before.length, node.san, opensLine))}
          {node.assessment && <b title={ASSESSMENTS[node.assessment][1]}> {ASSESSMENTS[node.assessment][0]}</b>}
        </button>
        {more.length ? forks(index, line) : only !== undefined && from(only, line, false)}
      </>
    );
  };

  return (
    <section class="variations scrolls" aria-label={t`Variations`}>
      {nodes.length ? forks(null, []) : <p class="muted">{empty}</p>}
    </section>
  );
}
