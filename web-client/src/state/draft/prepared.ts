import { computed, signal } from '@preact/signals';
import { fenAfter } from '../../lib/chess/moves';
import { tabSignal } from '../../lib/storage';
import type { Branch } from '../../protocol';
import { liveBranches } from '../game/queries';
import type { Session } from '../session/session';

export interface PreparedReply {
  /** The game's, in the opponents' turn. */
  ply: number;
  board: number;
  expected: string;
  reply: string;
  /** After the expected move. It finds the branch, on whichever board that has come to be. */
  position: string;
}

const positionOf = (fen = ''): string => fen.split(' ').slice(0, 3).join(' ');

/** The replies that this member has got ready in the opponents' time. Nobody else sees them until they are used. */
export class PreparedReplies {
  private readonly stored;
  private readonly opened = signal<{ ply: number; board: number; expected?: string } | undefined>(undefined);

  readonly isPossible = computed(() => {
    const { team, state, view } = this.session;
    return view.value.progress.phase === 'playing' && Boolean(team.value) && team.value !== state.value.to_move;
  });
  readonly all = computed(() => this.stored.value.filter(({ ply }) => ply === this.session.state.value.ply));
  /** The board on which one is being made. */
  readonly making = computed(() =>
    this.isPossible.value && this.opened.value?.ply === this.session.state.value.ply ? this.opened.value : undefined,
  );

  constructor(private readonly session: Session) {
    this.stored = tabSignal<PreparedReply[]>(`prepared.${session.view.value.id}.${session.token}`, []);
  }

  begin(board: number): void {
    this.opened.value = { ply: this.session.state.value.ply, board };
  }

  cancel(): void {
    this.opened.value = undefined;
  }

  /** Takes the expected move, and then the reply. */
  play({ fen }: Branch, san: string): void {
    const making = this.making.value;
    if (!making) return;
    const { expected } = making;
    this.opened.value = expected ? undefined : { ...making, expected: san };
    if (!expected) return;
    const position = positionOf(fenAfter(fen, [expected]));
    const others = this.all.value.filter(other => other.position !== position);
    this.stored.value = [...others, { ...making, expected, reply: san, position }];
  }

  remove(reply: PreparedReply): void {
    this.stored.value = this.stored.value.filter(other => other !== reply);
  }

  /** In the team's own turn: the replies whose move has been played, each with its board now. All are then forgotten. */
  take(): { board: number; reply: string }[] {
    const [state, stored] = [this.session.state.peek(), this.stored.peek()];
    if (stored.length > 0) this.stored.value = [];
    return liveBranches(state).flatMap(({ board, fen }) => {
      const found = stored.find(({ ply, position }) => ply === state.ply - 1 && position === positionOf(fen));
      return found ? [{ board, reply: found.reply }] : [];
    });
  }
}
