import { t } from '@lingui/core/macro';
import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { fenAfter, startFen } from '../../lib/chess/moves';
import { childrenOf, nodeAt } from '../../lib/chess/variations';
import { confirmFirst } from '../../lib/confirm';
import { tabSignal } from '../../lib/storage';
import type { Assessment, Branch, Focus, SeatId, Side, Spot, Study, Variation } from '../../protocol';
import type { DraftEditor } from '../draft/editor';
import { lineOf } from '../game/queries';
import { successorsOf } from './successors';

/** Teammates are told of a new focus after this delay, so that a pointer crossing the boards sends nothing. */
const FOCUS_DEBOUNCE = 150;

interface Place {
  open: boolean;
  board: number;
  line: string[];
  /** The board's root when the line was made. */
  fen?: string;
}

/**
 * This tab's view of its team's analysis boards. The moves are shared, but each member has their own position in them.
 */
export class AnalysisState {
  readonly session;
  readonly following = signal<SeatId | undefined>(undefined);
  /** The team whose boards the audience or the arbiter sees. */
  readonly chosenSide = signal<Side>('white');
  private readonly own: Signal<Place>;
  private readonly stop;

  private readonly followedFocus = computed(() => {
    const followed = this.session.person(this.following.value);
    return followed?.online ? this.session.rooms.focusBySeat.value[followed.seat] : undefined;
  });
  readonly side = computed(
    () => this.session.team.value ?? this.session.person(this.following.value)?.side ?? this.chosenSide.value,
  );
  readonly open = computed(() =>
    this.followedFocus.value
      ? Boolean(this.followedFocus.value.analysis)
      : this.own.value.open && this.session.seesARoom.value,
  );
  readonly number = computed(() =>
    this.followedFocus.value?.analysis ? this.followedFocus.value.board : this.own.value.board,
  );
  readonly boards = computed(() => this.session.rooms.analysis.value.filter(({ side }) => side === this.side.value));
  readonly board = computed(() => this.boards.value.find(({ board }) => board === this.number.value));
  /** The moves from the root to the position on show. It resets when the board is loaded with another position. */
  readonly line = computed(() => {
    const fen = this.board.value?.root.fen;
    const line = this.followedFocus.value?.analysis ?? (this.own.value.fen === fen ? this.own.value.line : []);
    return fen && fenAfter(fen, line) ? line : [];
  });
  readonly node = computed(() => nodeAt(this.board.value?.nodes ?? [], this.line.value));

  /** The position that this member sees. */
  readonly spot = computed<Spot | undefined>(() => {
    const [root, pane] = [this.board.value?.root, this.editor.activePane.value];
    if (this.open.value) return root && { branch: root.branch, ply: root.ply, line: this.line.value };
    return pane && this.spotOf(pane.branch);
  });
  /** Where the game has gone from this board's root: on, to each child, or after a takeback, back. */
  readonly successors = computed(() => {
    const [root, { state, setup }] = [this.board.value?.root, this.session.view.value];
    return root ? successorsOf(root, state, startFen(setup)) : { branches: [], wasTakenBack: false };
  });
  /** This member has deleted a move, and has not put it back. */
  readonly canRestore;

  constructor(readonly editor: DraftEditor) {
    this.session = editor.session;
    const { id } = this.session.view.value;
    this.own = tabSignal<Place>(`analysis-place.${id}`, { open: false, board: 1, line: [] });
    this.canRestore = tabSignal(`can-restore.${id}`, false);
    const focus = computed(() => {
      const looking: Focus = this.open.value
        ? { board: this.number.value, analysis: this.line.value }
        : { board: editor.activePane.value?.board ?? 1 };
      return JSON.stringify(looking);
    });
    this.stop = [
      effect(() => {
        const look = { type: 'look', ...JSON.parse(focus.value) };
        if (!this.session.team.value || this.session.connection.value !== 'online') return;
        const timer = setTimeout(() => this.session.send(look).catch(() => {}), FOCUS_DEBOUNCE);
        return () => clearTimeout(timer);
      }),
      effect(() => {
        if (this.followedFocus.value && !this.followedFocus.value.analysis)
          editor.selectBoard(this.followedFocus.value.board);
      }),
    ];
  }

  close(): void {
    for (const stop of this.stop) stop();
  }

  /** Stops following, and goes to `to`. What `to` omits stays as it is on show. */
  go(to: { open?: boolean; board?: number; line?: string[] }): void {
    const { open = true, board = this.number.value } = to;
    const line = to.line ?? (board === this.number.value ? this.line.value : []);
    const fen = this.boards.value.find(other => other.board === board)?.root.fen;
    batch(() => {
      this.own.value = { open, board, line, fen };
      this.following.value = undefined;
    });
  }

  /** Follows a teammate. With `undefined`, stops following and stays at the current position. */
  follow(seat: SeatId | undefined): void {
    this.go({ open: this.open.value });
    this.following.value = seat;
  }

  back(): void {
    this.go({ line: this.line.value.slice(0, -1) });
  }

  forward(): void {
    const [nodes, at] = [this.board.value?.nodes ?? [], this.node.value];
    const next = at === undefined ? undefined : nodes[childrenOf(nodes, at)[0] ?? -1];
    if (next) this.go({ line: [...this.line.value, next.san] });
  }

  async play(san: string): Promise<void> {
    const before = this.line.value;
    this.go({ line: [...before, san] });
    if (this.node.value === undefined && !(await this.change(at => ({ do: 'explore', at })))) this.go({ line: before });
  }

  assess(assessment: Assessment | null): void {
    this.change(at => ({ do: 'assess', at, assessment }));
  }

  async deleteMove(): Promise<void> {
    const deleting = this.change(at => ({ do: 'prune', at }));
    this.back();
    if (await deleting) this.canRestore.value = true;
  }

  async restore(): Promise<void> {
    if (await this.session.act({ type: 'study', step: { do: 'restore' } })) this.canRestore.value = false;
  }

  spotOf(branch: Branch): Spot {
    return { branch: branch.id, ply: lineOf(this.session.state.value, branch).length, line: [] };
  }

  /** Opens a spot on the board that has its position already, else on an empty one, else on this one. */
  explore(spot: Spot): void {
    const boards = this.boards.value;
    const same = boards.find(({ root }) => root.branch === spot.branch && root.ply === spot.ply)?.board;
    const empty = [1, 2, 3, 4, 5].find(number => !boards.some(({ board, nodes }) => board === number && nodes.length));
    this.loadAfterAsking(spot, same ?? empty ?? this.number.value);
  }

  /** Loads a branch's latest position onto this board. Following the game needs no question. */
  loadBranch(branch: Branch): void {
    if (this.successors.value.branches.includes(branch)) this.load(this.spotOf(branch), this.number.value);
    else this.loadAfterAsking(this.spotOf(branch), this.number.value);
  }

  private loadAfterAsking(spot: Spot, board: number): void {
    const old = this.boards.value.find(other => other.board === board);
    const run = () => this.load(spot, board);
    if (!old?.nodes.length || (old.root.branch === spot.branch && old.root.ply === spot.ply)) run();
    else
      confirmFirst({
        title: t`Replace analysis board ${board}?`,
        text: t`It changes for the whole team. Its lines show again when their position is loaded.`,
        verb: t`Replace`,
        run,
      });
  }

  private async load(spot: Spot, board: number): Promise<void> {
    if (await this.session.act({ type: 'study', step: { do: 'load', board, spot } }))
      this.go({ board, line: spot.line });
  }

  private async change(step: (at: Variation) => Study): Promise<boolean> {
    const board = this.board.value;
    if (!board) return false;
    return this.session.act({
      type: 'study',
      step: step({ board: board.board, fen: board.root.fen, line: this.line.value }),
    });
  }
}
