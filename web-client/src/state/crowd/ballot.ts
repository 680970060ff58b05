import { t } from '@lingui/core/macro';
import { computed, effect, type Signal, untracked } from '@preact/signals';
import { hasErrorCode, messageOf } from '../../lib/api/request';
import { opposite } from '../../lib/chess/sides';
import { randomKey } from '../../lib/randomKey';
import { preference } from '../../lib/storage';
import { showToast } from '../../lib/toast';
import type { Idea, Receipt, Side } from '../../protocol';
import { liveBranches } from '../game/queries';
import type { Session } from '../session/session';

/** One for the whole browser, so that a second tab is no second voter. */
const voter = preference('voter', randomKey());

interface Votes {
  ply: number;
  side: Side;
  ideas: Idea[];
}

const questionOf = (idea: Idea): string => (idea.kind === 'move' ? `move.${idea.board}` : idea.kind);

/** This voter's votes. The server keeps them only in memory, so each new connection sends them again. */
export class Ballot {
  /** In the latest turn in which they have voted, in whichever tab. */
  readonly votes: Signal<Votes | null>;
  readonly close: () => void;

  /** Between two crowds it is drawn by lot, or a room that scans the code together would all be White. */
  private readonly chosenSide: Signal<Side>;
  readonly side = computed((): Side => {
    const { setup } = this.session.view.value;
    if (setup.crowd.white && setup.crowd.black) return this.chosenSide.value;
    return setup.crowd.white ? 'white' : 'black';
  });
  readonly isOpen = computed(
    () => this.session.view.value.progress.phase === 'playing' && this.session.state.value.to_move === this.side.value,
  );
  /** For the turn that is due. */
  readonly ideas = computed(() =>
    this.votes.value?.ply === this.session.state.value.ply ? this.votes.value.ideas : [],
  );
  /** The first board that waits for their vote. */
  readonly unvoted = computed(() => {
    const boards = this.isOpen.value ? liveBranches(this.session.state.value).map(({ board }) => board) : [];
    return boards.find(board => !this.ideas.value.some(idea => idea.kind === 'move' && idea.board === board));
  });

  constructor(readonly session: Session) {
    this.votes = preference<Votes | null>(`votes.${session.view.value.id}`, null);
    this.chosenSide = preference<Side>(`side.${session.view.value.id}`, Math.random() < 0.5 ? 'white' : 'black');
    let ply = session.state.value.ply;
    const stops = [
      effect(() => {
        // After a takeback the crowd votes afresh.
        if (session.state.value.ply < ply) this.votes.value = null;
        ply = session.state.value.ply;
      }),
      effect(() => {
        if (session.connections.value > 0 && this.isOpen.value)
          untracked(() => this.ideas.value.map(idea => this.sendAgain(idea)));
      }),
    ];
    this.close = () => stops.map(stop => stop());
  }

  changeSides(): void {
    this.chosenSide.value = opposite(this.side.value);
    this.votes.value = null;
  }

  /** A vote that is refused leaves the earlier one standing. One that finds no connection waits for the next. */
  async vote(idea: Idea): Promise<void> {
    const isRival = (other: Idea) => questionOf(other) === questionOf(idea);
    const [earlier, others] = [this.ideas.value.filter(isRival), this.ideas.value.filter(other => !isRival(other))];
    this.votes.value = { ply: this.session.state.value.ply, side: this.side.value, ideas: [...others, idea] };
    await this.send(idea).catch(error => hasErrorCode(error, 'offline') || this.withdraw(idea, earlier, error));
  }

  /** It has most likely been counted already, so it matters only if there is no place for it. */
  private async sendAgain(idea: Idea): Promise<void> {
    await this.send(idea).catch(error => hasErrorCode(error, 'full') && this.withdraw(idea, [], error));
  }

  private send(idea: Idea): Promise<Receipt> {
    return this.session.vote({ voter: voter.value, ply: this.session.state.value.ply, idea });
  }

  private withdraw(idea: Idea, earlier: Idea[], error: unknown): void {
    const votes = this.votes.value;
    this.votes.value = votes && { ...votes, ideas: votes.ideas.flatMap(one => (one === idea ? earlier : one)) };
    const why = messageOf(error);
    showToast(t`Your vote does not count. ${why}`);
  }
}
