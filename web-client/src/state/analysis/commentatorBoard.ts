/** The commentator's own analysis board. It lives in this tab, and goes to the server only while it is on the overlay. */

import { computed, effect, signal } from '@preact/signals';
import { tab } from '../../lib/storage';
import type { Branch, Node, Root, Scene, Shape } from '../../protocol';
import { lineOf } from '../game/queries';
import { toggled } from '../room/marks';
import type { Session } from '../session/session';
import { childrenOf, nodeAt } from './variations';

interface Sheet {
  root: Root;
  nodes: Node[];
  line: string[];
  /** By the line that they were drawn at. */
  shapes: Record<string, Shape[]>;
}

export class Sketch {
  readonly sheet;
  readonly shapes = computed(() => this.sheet.value.shapes[this.sheet.value.line.join()] ?? []);
  readonly scene = computed<Extract<Scene, { show: 'analysis' }>>(() => {
    const { root, line } = this.sheet.value;
    return { show: 'analysis', spot: { branch: root.branch, ply: root.ply, line }, shapes: this.shapes.value };
  });
  readonly close;

  constructor(private readonly session: Session) {
    const { id, state } = session.view.value;
    const first = state.branches.find(({ status }) => status === 'live') ?? state.branches.at(-1);
    this.sheet = signal(tab.get<Sheet>(`sketch.${id}`) ?? this.blank(first as Branch));
    this.close = effect(() => tab.set(`sketch.${id}`, this.sheet.value));
  }

  load(branch: Branch): void {
    if (branch.fen === this.sheet.value.root.fen) this.go([]);
    else this.change(this.blank(branch));
  }

  go(line: string[]): void {
    this.change({ line });
  }

  back(): void {
    this.go(this.sheet.value.line.slice(0, -1));
  }

  forward(): void {
    const { nodes, line } = this.sheet.value;
    const next = nodes[childrenOf(nodes, nodeAt(nodes, line) ?? null)[0] ?? -1];
    if (next) this.go([...line, next.san]);
  }

  play(san: string): void {
    const { nodes, line } = this.sheet.value;
    const node = { parent: nodeAt(nodes, line) ?? null, san, by: 0, assessment: null };
    this.change({
      line: [...line, san],
      nodes: nodeAt(nodes, [...line, san]) === undefined ? [...nodes, node] : nodes,
    });
  }

  /** Without a shape, it erases all those on the position. */
  draw(shape?: Shape): void {
    const { shapes, line } = this.sheet.value;
    this.change({ shapes: { ...shapes, [line.join()]: shape ? toggled(this.shapes.value, shape) : [] } });
  }

  private blank(branch: Branch): Sheet {
    const ply = lineOf(this.session.state.value, branch).length;
    return { root: { branch: branch.id, ply, fen: branch.fen }, nodes: [], line: [], shapes: {} };
  }

  private change(change: Partial<Sheet>): void {
    this.sheet.value = { ...this.sheet.value, ...change };
    // Only the desk that has just been worked at speaks, so that two desks do not chase each other.
    if (this.session.coverage.scene.value.show === 'analysis')
      this.session.act({ type: 'steer', scene: this.scene.value });
  }
}
