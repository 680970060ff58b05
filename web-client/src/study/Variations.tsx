import type { VNode } from 'preact';
import { numbered } from '../game/words';
import type { AnalysisBoard } from '../protocol';
import { colourOf, nameOf } from '../room/people';
import type { Studio } from './studio';
import { ASSESSMENTS, childrenOf } from './tree';

/** The tree of moves. A line runs on while it has one continuation, and forks into an indented list. */
export function Variations({ studio, board: { root, nodes } }: { studio: Studio; board: AnalysisBoard }) {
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
    const [line, author] = [[...before, node.san], studio.session.person(node.by)];
    const [only, ...more] = childrenOf(nodes, index);
    return (
      <>
        <button
          type="button"
          title={`Tried by ${nameOf(author)}`}
          aria-current={index === studio.node.value}
          style={{ borderColor: colourOf(author) }}
          onClick={() => studio.go({ line })}
        >
          {numbered(root.fen, before.length, node.san, opensLine)}
          {node.assessment && <b title={ASSESSMENTS[node.assessment][1]}> {ASSESSMENTS[node.assessment][0]}</b>}
        </button>
        {more.length ? forks(index, line) : only !== undefined && from(only, line, false)}
      </>
    );
  };

  return (
    <section class="variations scrolls" aria-label="Variations">
      {nodes.length ? (
        forks(null, [])
      ) : (
        <p class="muted">Play moves for both sides. Your whole team sees them at once.</p>
      )}
    </section>
  );
}
