/**
 * The commentator's own analysis board. It is kept in this tab, and sent to the server only while the overlay shows it.
 */

import { computed } from '@preact/signals';
import { childrenOf, nodeAt } from '../../lib/chess/variations';
import { tabSignal } from '../../lib/storage';
import type { Branch, Node, Root, Scene, Shape } from '../../protocol';
import { lineOf } from '../game/queries';
import { spotOf } from '../game/scene';
import { toggled } from '../room/marks';
import type { Session } from '../session/session';

interface BoardContent {
  root: Root;
  /** Those that lead to the root, which a takeback may take out of the game. */
  moves: string[];
  nodes: Node[];
  line: string[];
  /** Keyed by the line that they were drawn on. */
  shapes: Record<string, Shape[]>;
}

export class CommentatorBoard {
  readonly content;
  readonly shapes = computed(() => this.content.value.shapes[this.content.value.line.join()] ?? []);
  readonly scene = computed<Extract<Scene, { show: 'analysis' }>>(() => {
    const { moves, line } = this.content.value;
    return { show: 'analysis', spot: spotOf(this.session.state.value, moves, line), shapes: this.shapes.value };
  });

  constructor(private readonly session: Session) {
    const { id, state } = session.view.value;
    const first = state.branches.find(({ status }) => status === 'live') ?? state.branches.at(-1);
    this.content = tabSignal(`commentator-board.${id}`, this.blank(first as Branch));
  }

  load(branch: Branch): void {
    if (branch.fen === this.content.value.root.fen) this.go([]);
    else this.change(this.blank(branch));
  }

  go(line: string[]): void {
    this.change({ line });
  }

  back(): void {
    this.go(this.content.value.line.slice(0, -1));
  }

  forward(): void {
    const { nodes, line } = this.content.value;
    const next = nodes[childrenOf(nodes, nodeAt(nodes, line) ?? null)[0] ?? -1];
    if (next) this.go([...line, next.san]);
  }

  play(san: string): void {
    const { nodes, line } = this.content.value;
    const node = { parent: nodeAt(nodes, line) ?? null, san, by: 0, assessment: null };
    this.change({
      line: [...line, san],
      nodes: nodeAt(nodes, [...line, san]) === undefined ? [...nodes, node] : nodes,
    });
  }

  /** Toggles a shape. Without one, erases all shapes on the position. */
  draw(shape?: Shape): void {
    const { shapes, line } = this.content.value;
    this.change({ shapes: { ...shapes, [line.join()]: shape ? toggled(this.shapes.value, shape) : [] } });
  }

  private blank(branch: Branch): BoardContent {
    const moves = lineOf(this.session.state.value, branch);
    return { root: { branch: branch.id, ply: moves.length, fen: branch.fen }, moves, nodes: [], line: [], shapes: {} };
  }

  private change(change: Partial<BoardContent>): void {
    this.content.value = { ...this.content.value, ...change };
    // Sent only on a local change, so that two commentators' pages do not keep overwriting each other.
    if (this.session.coverage.scene.value.show === 'analysis')
      this.session.act({ type: 'steer', scene: this.scene.value });
  }
}
