import { batch, computed, effect, signal } from '@preact/signals';
import { messageOf, Refused } from '../api';
import type { Session } from '../game/session';
import { partsOf } from '../game/words';
import type { Turn } from '../protocol';
import { tab } from '../storage';
import { notify } from '../ui/notices';
import type { Legal } from './chess';
import { apply, type Edit, pass, play } from './edits';
import { boardsWithoutMove, childBoard, panesOf, type Table } from './preview';
import { whyNotPass, whyNotSend, whyNotSplit } from './reasons';

const NOTHING: Turn = {};
const RESEND_AFTER = 1_000;

/** The turn that this tab is putting together. */
export class Composer {
  /** A draft belongs to one moment of the game, and lapses with it. It outlives a reload. */
  private readonly kept;
  private readonly sentAt = signal<string | undefined>(undefined);
  private readonly chosenBoard = signal(1);
  private readonly stop;

  /** The board that a chip has been picked up from. */
  readonly chipFrom = signal<number | undefined>(undefined);
  readonly promotion = signal<{ board: number; choices: Legal[] } | undefined>(undefined);

  readonly table = computed<Table>(() => ({
    state: this.session.state.value,
    boards: this.session.view.value.setup.settings.boards,
  }));
  private readonly moment = computed(() => {
    const { ply, branches } = this.session.state.value;
    return JSON.stringify([ply, branches.filter(b => b.status === 'live').map(b => [b.id, b.rating, b.fen])]);
  });
  readonly draft = computed(() =>
    this.session.isCaptain.value && this.kept.value?.moment === this.moment.value ? this.kept.value.draft : NOTHING,
  );
  readonly sending = computed(() => this.sentAt.value === this.moment.value);
  readonly active = computed(() => this.session.ourTurn.value && this.session.isCaptain.value);
  readonly editable = computed(() => this.active.value && !this.sending.value);
  readonly panes = computed(() => panesOf(this.table.value, this.draft.value));
  readonly missing = computed(() => boardsWithoutMove(this.table.value, this.draft.value));
  readonly obstacle = computed(() => whyNotSend(this.table.value, this.draft.value));
  readonly parts = computed(() =>
    partsOf(this.draft.value, this.session.state.value.to_move, childBoard(this.table.value, this.draft.value)),
  );
  /** The board that a small screen shows large. */
  readonly focus = computed(
    () => this.panes.value.find(pane => pane.board === this.chosenBoard.value) ?? this.panes.value[0],
  );

  constructor(readonly session: Session) {
    const key = `draft.${session.view.value.id}`;
    this.kept = signal(tab.get<{ moment: string; draft: Turn }>(key));
    this.stop = [
      effect(() => tab.set(key, this.kept.value)),
      effect(() => {
        if (!this.moment.value || !this.editable.value) return;
        this.chosenBoard.value = this.missing.peek()[0] ?? this.chosenBoard.peek();
        return () => this.putDown();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stop) stop();
    this.sentAt.value = undefined;
  }

  look(board: number): void {
    this.chosenBoard.value = board;
  }

  /** The next board after `board` that needs a move, going round. */
  nextMissing(board: number): number | undefined {
    return this.missing.value.find(other => other > board) ?? this.missing.value[0];
  }

  edit(edit: Edit): void {
    if (!this.editable.value) return;
    const [table, before] = [this.table.value, this.draft.value];
    const [wanted, draft] = [edit(table, before), apply(table, before, edit)];
    const names = { select: 'Selection', split: 'Branching', pass: 'Pass' } as const;
    for (const kind of ['select', 'split', 'pass'] as const) {
      if (wanted[kind] && !draft[kind]) notify(`The ${names[kind]} no longer fits, and has been undone.`);
    }
    batch(() => {
      this.putDown();
      this.kept.value = { moment: this.moment.value, draft };
    });
  }

  /** Drafts a move, or with several `choices`, asks which piece the pawn becomes. */
  move(board: number, choices: Legal[]): void {
    const [move, ...others] = choices;
    if (!move) return;
    if (others.length) {
      this.promotion.value = { board, choices };
      return;
    }
    const [table, draft] = [this.table.value, this.draft.value];
    const replaced =
      board === childBoard(table, draft) || board === draft.split?.board ? undefined : draft.moves?.[board];
    const obstacle = whyNotSplit(table, draft, board);
    if (replaced && replaced !== move.san && obstacle && table.boards > 1)
      notify(`${move.san} replaces ${replaced}. ${obstacle}`);
    const hadSplit = draft.split;
    this.edit(play(board, move.san));
    if (!hadSplit) this.look(childBoard(table, this.draft.value) ?? board);
  }

  /** Picks a chip up from `board`, or puts the one in hand down on it. */
  touchChips(board: number): void {
    const from = this.chipFrom.value;
    if (from === board) this.putDown();
    else if (from) this.edit(pass(from, board));
    else this.pickUp(board);
  }

  pickUp(board: number): void {
    const obstacle = whyNotPass(this.table.value, this.draft.value, board);
    if (obstacle) notify(obstacle);
    else this.chipFrom.value = board;
  }

  putDown(): void {
    this.chipFrom.value = undefined;
    this.promotion.value = undefined;
  }

  /** Sends the draft, and goes on sending while no answer comes: the server plays it once. */
  async send(): Promise<void> {
    if (!this.editable.value) return;
    if (this.obstacle.value) return notify(this.obstacle.value);
    const { state, seq } = this.session.view.value;
    const turn = { type: 'turn', ply: state.ply, turn: this.draft.value, after_seq: seq } as const;
    const moment = this.moment.value;
    this.sentAt.value = moment;
    while (this.sentAt.value === moment) {
      try {
        const receipt = await this.session.send(turn, state.to_move);
        // Over HTTP the answer can come before the event, and the draft stays locked until that is here.
        await until(() => this.session.view.value.seq >= receipt.seq);
        break;
      } catch (error) {
        if (error instanceof Refused && error.code === 'offline') {
          await new Promise(resolve => setTimeout(resolve, RESEND_AFTER));
          continue;
        }
        notify(`Your turn was not played. ${messageOf(error)}`);
        break;
      }
    }
    if (this.sentAt.value === moment) this.sentAt.value = undefined;
  }
}

/** Resolves once a condition on signals holds. */
async function until(condition: () => boolean): Promise<void> {
  let stop = () => {};
  await new Promise<void>(resolve => {
    stop = effect(() => {
      if (condition()) resolve();
    });
  });
  stop();
}
