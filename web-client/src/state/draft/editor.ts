import { batch, computed, effect, signal } from '@preact/signals';
import { beforeTryingAgain, isOffline, isPassing, messageOf } from '../../lib/api/request';
import type { Legal } from '../../lib/chess/moves';
import { notify } from '../../lib/toast';
import type { Decision, Idea } from '../../protocol';
import { partsOf } from '../game/turnParts';
import type { Session } from '../session/session';
import { adopt, apply, type Edit, pass, play, refit } from './edits';
import { advice, lessonAt } from './guide';
import { boardsWithoutMove, childBoard, panesOf, type Slot, slotsOf, type Table } from './preview';
import { SharedDraft } from './sharedDraft';
import { whyNotPass, whyNotSend, whyNotSplit } from './whyNot';

const OPERATIONS = { select: 'Selection', split: 'Branching', pass: 'Pass' } as const;

/**
 * This tab's hand in its team's turn. Every member has the same gestures: they change the draft where the team's
 * way of deciding lets this member, and make a proposal where it does not.
 */
export class Composer {
  private readonly shared;
  private readonly sentAt = signal<number | undefined>(undefined);
  private readonly chosenBoard = signal(1);
  private readonly stop;
  /** The moves that this tab has drafted, by the position that each was for. */
  private readonly own = new Map<string, string>();

  /** The board that a chip has been picked up from. */
  readonly chipFrom = signal<number | undefined>(undefined);
  readonly promotion = signal<{ board: number; choices: Legal[] } | undefined>(undefined);
  /** A Branching or Selection being worked out before it is proposed. */
  readonly preparing = signal<{ kind: 'split' | 'select'; board: number } | undefined>(undefined);

  readonly table = computed<Table>(() => ({
    state: this.session.state.value,
    boards: this.session.view.value.setup.settings.boards,
  }));
  readonly draft = computed(() => refit(this.table.value, this.shared.value.value));
  readonly panes = computed(() => panesOf(this.table.value, this.draft.value));
  readonly parts = computed(() =>
    partsOf(this.draft.value, this.session.state.value.to_move, childBoard(this.table.value, this.draft.value)),
  );
  /** The board that a small screen shows large. */
  readonly focus = computed(
    () => this.panes.value.find(pane => pane.board === this.chosenBoard.value) ?? this.panes.value[0],
  );

  readonly mode = computed(() => this.session.ownRoom.value?.procedure.mode ?? 'captain');
  /** May send the turn. */
  readonly leads = computed(() => {
    const { alone, ownRoom, me } = this.session;
    return (
      Boolean(alone) ||
      this.mode.value === 'anyone' ||
      (me.value !== undefined && ownRoom.value?.lead === me.value.seat)
    );
  });
  /** May change any part of the draft. */
  readonly drafts = computed(() => this.leads.value && this.mode.value !== 'vote');
  /** Where others have a say, cutting it short takes a deliberate press. */
  readonly sendsOnEnter = computed(() => this.drafts.value && this.mode.value !== 'boards');
  readonly sending = computed(() => this.sentAt.value === this.session.state.value.ply);
  readonly editable = computed(() => this.session.ourTurn.value && !this.sending.value);

  /** The boards that are waiting for this member: for a move where they draft, and otherwise for a vote. */
  readonly todo = computed(() => {
    const missing = boardsWithoutMove(this.table.value, this.draft.value);
    if (!this.session.ourTurn.value) return [];
    if (this.drafts.value || this.mode.value === 'boards') return missing.filter(board => this.draftsMoveOn(board));
    const seat = this.session.me.value?.seat ?? -1;
    const votes = this.session.deciding.value?.proposals.filter(({ votes }) => votes.includes(seat)) ?? [];
    const voted = (board: number) => votes.some(({ idea }) => idea.kind === 'move' && idea.board === board);
    return slotsOf(this.table.value, this.draft.value).flatMap(({ board, isChild }) =>
      isChild || voted(board) ? [] : [board],
    );
  });
  readonly lesson = computed(() => (this.session.guided.value ? lessonAt(this.session.state.value) : undefined));
  /** Why the draft cannot be sent yet. */
  readonly obstacle = computed(() => {
    if (this.mode.value === 'vote' && !this.session.deciding.value?.vote_closes_at)
      return 'The vote has not been opened.';
    const offCourse =
      this.lesson.value && advice(this.lesson.value, this.draft.value) && 'Do what the guide says first, or leave it.';
    return whyNotSend(this.table.value, this.draft.value) ?? offCourse;
  });

  constructor(readonly session: Session) {
    this.shared = new SharedDraft(session);
    // The room's view of a turn, which says whose boards are whose, comes just after the turn.
    const turn = computed(() => this.editable.value && `${session.state.value.ply} ${session.deciding.value?.ply}`);
    this.stop = effect(() => {
      if (!turn.value) return;
      this.chosenBoard.value = this.todo.peek()[0] ?? this.chosenBoard.peek();
      return () => this.putDown();
    });
  }

  close(): void {
    this.stop();
    this.shared.close();
    this.sentAt.value = undefined;
  }

  look(board: number): void {
    this.chosenBoard.value = board;
  }

  /** The next board after `board` that is waiting for this member, going round. */
  nextTodo(board: number): number | undefined {
    return this.todo.value.find(other => other > board) ?? this.todo.value[0];
  }

  draftsMoveOn(board: number): boolean {
    const { split } = this.draft.value;
    const branched = split?.board === board || childBoard(this.table.value, this.draft.value) === board;
    const post = this.session.deciding.value?.posts.find(post => post.board === board);
    return this.drafts.value || (!branched && Boolean(post?.seats.includes(this.session.me.value?.seat ?? -1)));
  }

  edit(edit: Edit): void {
    if (!this.editable.value) return;
    const [table, before] = [this.table.value, this.draft.value];
    const [wanted, draft] = [edit(table, before), apply(table, before, edit)];
    for (const kind of ['select', 'split', 'pass'] as const) {
      if (wanted[kind] && !draft[kind]) notify(`The ${OPERATIONS[kind]} no longer fits, and has been undone.`);
    }
    batch(() => {
      this.putDown();
      this.shared.set(draft);
    });
  }

  decide(step: Decision): Promise<boolean> {
    const { state, seq } = this.session.view.value;
    this.putDown();
    return this.session.act({ type: 'decide', ply: state.ply, after_seq: seq, step });
  }

  /** Puts an idea into the draft, or if that is not for this member to do, proposes it. */
  suggest(idea: Idea): void {
    if (this.drafts.value || (idea.kind === 'move' && this.draftsMoveOn(idea.board))) this.edit(adopt(idea));
    else this.decide({ do: 'propose', idea });
  }

  /** Plays a move on a board, or with several `choices`, asks which piece the pawn becomes. */
  move(board: number, choices: Legal[]): void {
    const [table, draft] = [this.table.value, this.draft.value];
    const [move, ...others] = choices;
    const slot = slotsOf(table, draft).find(slot => slot.board === board);
    if (!move || !slot) return;
    if (others.length) {
      this.promotion.value = { board, choices };
    } else if (!this.drafts.value) {
      this.suggest({ kind: 'move', board: slot.branch.board, move: move.san });
    } else if (this.overrides(slot, move.san)) {
      notify(`${move.san} replaces your teammate’s ${slot.move}. To have both, play ${slot.move} as well.`);
      this.edit(adopt({ kind: 'move', board, move: move.san }));
    } else {
      const replaces = slot.move && slot.move !== move.san && slot.branch.board !== draft.split?.board;
      const obstacle = table.boards > 1 && whyNotSplit(table, draft, board);
      if (replaces && obstacle) notify(`${move.san} replaces ${slot.move}. ${obstacle}`);
      this.edit(play(board, move.san));
      if (!draft.split) this.look(childBoard(table, this.draft.value) ?? board);
    }
    if (this.draft.value.moves?.[board] === move.san) this.own.set(slot.branch.fen, move.san);
  }

  /** Where several people draft, a move over somebody else's replaces it. Only one's own second move branches. */
  private overrides({ move, branch }: Slot, san: string): boolean {
    const isOthers = this.mode.value !== 'captain' && move !== undefined && move !== this.own.get(branch.fen);
    return isOthers && move !== san && this.draft.value.split?.board !== branch.board;
  }

  /** Picks a chip up from `board`, or puts the one in hand down on it. */
  touchChips(board: number): void {
    const from = this.chipFrom.value;
    if (from === board) this.putDown();
    else if (!from) this.pickUp(board);
    else if (this.drafts.value) this.edit(pass(from, board));
    else this.suggest({ kind: 'pass', from, to: board });
  }

  pickUp(board: number): void {
    const obstacle = whyNotPass(this.table.value, this.draft.value, board);
    if (obstacle) notify(obstacle);
    else this.chipFrom.value = board;
  }

  putDown(): void {
    this.chipFrom.value = undefined;
    this.promotion.value = undefined;
    this.preparing.value = undefined;
  }

  enter(): void {
    if (this.sendsOnEnter.value) this.send();
  }

  /** Sends the draft, and goes on sending while no answer comes or it cannot be saved: the server plays it once. */
  async send(): Promise<void> {
    if (!this.editable.value || !this.leads.value) return;
    if (this.obstacle.value) return notify(this.obstacle.value);
    const { state, seq } = this.session.view.value;
    const turn = { type: 'turn', ply: state.ply, turn: this.draft.value, after_seq: seq } as const;
    this.sentAt.value = state.ply;
    while (this.sentAt.value === state.ply) {
      try {
        const receipt = await this.session.send(turn, state.to_move);
        // Over HTTP the answer can come before the event, and the draft stays locked until that is here.
        await until(() => this.session.view.value.seq >= receipt.seq);
        break;
      } catch (error) {
        if (!isPassing(error)) {
          notify(`Your turn was not played. ${messageOf(error)}`);
          break;
        }
        // A lost connection and a game on hold are on the page already.
        if (!isOffline(error) && this.session.link.value === 'online') notify(messageOf(error));
        await beforeTryingAgain();
      }
    }
    if (this.sentAt.value === state.ply) this.sentAt.value = undefined;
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
