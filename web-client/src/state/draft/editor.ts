import { t } from '@lingui/core/macro';
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { LegalMove } from '../../lib/chess/moves';
import { figurine } from '../../lib/chess/notation';
import { list } from '../../lib/text';
import { showToast } from '../../lib/toast';
import type { Decision, Idea } from '../../protocol';
import { partsOf } from '../game/turnParts';
import { moveOnBoard } from '../room/ideas';
import type { Session } from '../session/session';
import { adopt, apply, describeRedeal, dropEndedBranches, type Edit, pass, play } from './edits';
import { lessonAt, nextStep } from './guide';
import { PreparedReplies } from './prepared';
import { boardsWithoutMove, childBoard, type DraftBranch, type DraftContext, draftBranches, panesOf } from './preview';
import { announceReplacedMoves } from './replaced';
import { SharedDraft } from './sharedDraft';
import { whyNotPass, whyNotSend, whyNotSplit } from './whyNot';

const UNDONE = {
  select: t`The Selection no longer fits, and has been undone.`,
  split: t`The Branching no longer fits, and has been undone.`,
  pass: t`The Pass no longer fits, and has been undone.`,
};

/**
 * This tab's part in its team's turn. Every member has the same controls: they change the draft if the team's decision
 * mode lets this member, and otherwise make a proposal.
 */
export class DraftEditor {
  private readonly shared;
  private readonly stop;

  readonly prepared;
  readonly chosenBoard = signal(1);
  /** Is set anew whenever this member has made or proposed a move. */
  readonly lastMoved = signal<{ board: number } | undefined>(undefined);
  /** The board that a chip has been picked up from. */
  readonly chipFrom = signal<number | undefined>(undefined);
  readonly promotion = signal<{ board: number; choices: LegalMove[] } | undefined>(undefined);
  /** The Branching or Selection whose proposal form is open. */
  readonly proposalForm = signal<{ kind: 'split' | 'select'; board: number } | undefined>(undefined);

  readonly context = computed<DraftContext>(() => ({
    state: this.session.state.value,
    boards: this.session.view.value.setup.settings.boards,
  }));
  readonly isBlind = computed(() => Boolean(this.session.team.value && this.session.roomToMove.value?.blind_vote));
  readonly draft = computed(() => dropEndedBranches(this.context.value, this.shared.value.value));
  readonly panes = computed(() => panesOf(this.context.value, this.draft.value));
  readonly parts = computed(() =>
    partsOf(this.draft.value, this.session.state.value.to_move, childBoard(this.context.value, this.draft.value)),
  );
  /** The board that a small screen shows large. */
  readonly activePane = computed(
    () => this.panes.value.find(pane => pane.board === this.chosenBoard.value) ?? this.panes.value[0],
  );

  readonly mode = computed(() => this.session.ownRoom.value?.procedure.mode ?? 'captain');
  /** May send the turn. */
  readonly canSend = computed(() => {
    const { solo, ownRoom, me } = this.session;
    return (
      Boolean(solo) || this.mode.value === 'anyone' || (me.value !== undefined && ownRoom.value?.lead === me.value.seat)
    );
  });
  /** May change any part of the draft. */
  readonly canDraft = computed(() => this.canSend.value && this.mode.value !== 'vote');
  /** Enter does not send where that would cut short a vote or other members' moves. */
  readonly sendsOnEnter = computed(() => this.canDraft.value && this.mode.value !== 'boards');
  readonly sending = computed(() => this.session.outbox.turn.value?.action.ply === this.session.state.value.ply);
  readonly editable = computed(() => this.session.ourTurn.value && !this.sending.value);

  /** The boards that are waiting for this member: for a move where they draft, and otherwise for a vote. */
  readonly pendingBoards = computed(() => {
    const missing = boardsWithoutMove(this.context.value, this.draft.value);
    if (!this.session.ourTurn.value) return [];
    if (this.mode.value === 'boards') return missing.filter(board => this.isAssignedTo(board));
    if (this.canDraft.value) return missing;
    const seat = this.session.me.value?.seat ?? -1;
    const votes = this.session.roomToMove.value?.proposals.filter(({ votes }) => votes.includes(seat)) ?? [];
    const voted = (board: number) => votes.some(({ idea }) => idea.kind === 'move' && idea.board === board);
    return draftBranches(this.context.value, this.draft.value).flatMap(({ board, isChild }) =>
      isChild || voted(board) ? [] : [board],
    );
  });
  readonly lesson = computed(() => (this.session.guided.value ? lessonAt(this.session.state.value) : undefined));
  readonly guideStep = computed(() => this.lesson.value && nextStep(this.lesson.value, this.draft.value));
  /** Why the draft cannot be sent yet. */
  readonly cannotSend = computed(() => {
    if (this.mode.value === 'vote' && !this.session.roomToMove.value?.vote_closes_at)
      return t`The vote has not been opened.`;
    const differsFromGuide = this.guideStep.value && t`Do what the guide says first, or leave it.`;
    return whyNotSend(this.context.value, this.draft.value) ?? differsFromGuide;
  });

  constructor(readonly session: Session) {
    this.shared = new SharedDraft(session);
    this.prepared = new PreparedReplies(session);
    // The room's view, which assigns boards to members, arrives just after the turn.
    const turn = computed(() => this.editable.value && `${session.state.value.ply} ${session.roomToMove.value?.ply}`);
    this.stop = [
      effect(() => {
        if (turn.value && session.roomToMove.peek()) untracked(() => this.usePreparedReplies());
      }),
      effect(() => {
        if (!turn.value) return;
        this.chosenBoard.value = this.pendingBoards.peek()[0] ?? this.chosenBoard.peek();
        return () => this.cancelPending();
      }),
      effect(() => {
        if (turn.value && this.guideStep.value) this.selectBoard(this.guideStep.value.board);
      }),
      announceReplacedMoves(session),
    ];
  }

  close(): void {
    for (const stop of this.stop) stop();
    this.shared.close();
  }

  selectBoard(board: number): void {
    this.chosenBoard.value = board;
  }

  /** The next board after `board` that is waiting for this member, wrapping around. */
  nextPendingBoard(board: number): number | undefined {
    return this.pendingBoards.value.find(other => other > board) ?? this.pendingBoards.value[0];
  }

  draftsMoveOn(board: number): boolean {
    const { split } = this.draft.value;
    const branched = split?.board === board || childBoard(this.context.value, this.draft.value) === board;
    return this.canDraft.value || (!branched && this.isAssignedTo(board));
  }

  /** Where several people draft, a move replaces a teammate's. Only a second move by the same member branches. */
  hasTeammatesMove({ move, branch: { board } }: DraftBranch): boolean {
    const room = this.session.roomToMove.value;
    if (!move || this.mode.value === 'captain' || this.draft.value.split?.board === board) return false;
    const drafter = room?.drafters.find(drafter => drafter.board === board);
    return room?.draft.moves?.[board] === move && drafter?.seat !== this.session.me.value?.seat;
  }

  private isAssignedTo(board: number): boolean {
    const post = this.session.roomToMove.value?.posts.find(post => post.board === board);
    return Boolean(post?.seats.includes(this.session.me.value?.seat ?? -1));
  }

  edit(edit: Edit): void {
    if (!this.editable.value) return;
    const [context, before] = [this.context.value, this.draft.value];
    const [wanted, draft] = [edit(context, before), apply(context, before, edit)];
    for (const kind of ['select', 'split', 'pass'] as const) {
      if (wanted[kind] && !draft[kind]) showToast(UNDONE[kind]);
    }
    const redeal = describeRedeal(before, draft);
    if (redeal) showToast(redeal);
    batch(() => {
      this.cancelPending();
      this.shared.set(draft);
    });
  }

  /** The proposal form stays open, since it may be refused. */
  decide(step: Decision): Promise<boolean> {
    const { state, seq } = this.session.view.value;
    this.chipFrom.value = undefined;
    this.promotion.value = undefined;
    return this.session.act({ type: 'decide', ply: state.ply, after_seq: seq, step });
  }

  /** Puts an idea into the draft if this member may, and otherwise proposes it. */
  suggest(idea: Idea): void {
    if (this.canDraft.value || (idea.kind === 'move' && this.draftsMoveOn(idea.board))) this.edit(adopt(idea));
    else this.decide({ do: 'propose', idea });
  }

  takeAdvice(board: number, move: string): void {
    if (!this.editable.value) return;
    this.lastMoved.value = { board };
    this.suggest({ kind: 'move', board, move });
  }

  /** Teammates may have prepared others, so on each board only one member's is drafted, and the rest are proposed. */
  private usePreparedReplies(): void {
    const [replies, room] = [this.prepared.take(), this.session.roomToMove.value];
    for (const { board, reply } of replies) {
      const idea = { kind: 'move', board, move: reply } as const;
      const drafter = room?.posts.find(post => post.board === board)?.seats[0] ?? room?.lead;
      if (drafter === this.session.me.value?.seat && !this.draft.value.moves?.[board]) this.suggest(idea);
      else this.decide({ do: 'propose', idea });
    }
    const moves = list(replies.map(({ board, reply }) => moveOnBoard(reply, board)));
    if (moves) showToast(t`As you prepared: ${moves}. You can still change that.`);
  }

  /** Plays a move on a board, or with several `choices`, asks which piece the pawn becomes. */
  move(board: number, choices: LegalMove[]): void {
    const [context, draft] = [this.context.value, this.draft.value];
    const [move, ...others] = choices;
    const draftBranch = draftBranches(context, draft).find(draftBranch => draftBranch.board === board);
    if (!move || !draftBranch) return;
    if (others.length) {
      this.promotion.value = { board, choices };
      return;
    }
    this.lastMoved.value = { board };
    const [newMove, oldMove] = [figurine(move.san), figurine(draftBranch.move ?? '')];
    if (!this.canDraft.value) {
      this.suggest({ kind: 'move', board: draftBranch.branch.board, move: move.san });
    } else if (this.hasTeammatesMove(draftBranch) && draftBranch.move !== move.san) {
      showToast(t`${newMove} replaces your teammate’s ${oldMove}. To have both, play ${oldMove} as well.`);
      this.edit(adopt({ kind: 'move', board, move: move.san }));
    } else {
      const replaces =
        draftBranch.move && draftBranch.move !== move.san && draftBranch.branch.board !== draft.split?.board;
      const reason = context.boards > 1 && whyNotSplit(context, draft, board);
      if (replaces && reason) showToast(t`${newMove} replaces ${oldMove}. ${reason}`);
      this.edit(play(board, move.san));
      if (!draft.split && !this.guideStep.value) this.selectBoard(childBoard(context, this.draft.value) ?? board);
    }
  }

  /** Picks a chip up from `board`, or passes the chip that has been picked up to it. */
  pressChips(board: number): void {
    const from = this.chipFrom.value;
    if (from === board) this.cancelPending();
    else if (!from) this.pickUpChip(board);
    else if (this.canDraft.value) this.edit(pass(from, board));
    else this.suggest({ kind: 'pass', from, to: board });
  }

  pickUpChip(board: number): void {
    const reason = whyNotPass(this.context.value, this.draft.value, board);
    if (reason) showToast(reason);
    else this.chipFrom.value = board;
  }

  cancelPending(): void {
    this.chipFrom.value = undefined;
    this.promotion.value = undefined;
    this.proposalForm.value = undefined;
  }

  pressEnter(): void {
    if (this.sendsOnEnter.value) this.send();
  }

  send(): void {
    if (!this.editable.value || !this.canSend.value) return;
    const { state, seq } = this.session.view.value;
    const action = { type: 'turn', ply: state.ply, turn: this.draft.value, after_seq: seq } as const;
    if (this.cannotSend.value) showToast(this.cannotSend.value);
    else this.session.outbox.sendTurn({ action, side: state.to_move });
  }
}
