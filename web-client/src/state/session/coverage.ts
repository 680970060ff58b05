import { signal } from '@preact/signals';
import type { Ballot, Branch, BranchEvaluation, Commentary, Evaluation, Message, Scene, State } from '../../protocol';

/** The commentary, evaluations, ballots and overlay scene that this tab has received. */
export class Coverage {
  readonly commentary = signal<Commentary[]>([]);
  /** Indexed by `step`. */
  readonly evaluations = signal<(Evaluation | undefined)[]>([]);
  readonly ballots = signal<Ballot[]>([]);
  readonly scene = signal<Scene>({ show: 'boards' });

  receive(message: Message): void {
    switch (message.type) {
      case 'commentary':
        if (!this.commentary.value.some(({ line }) => line === message.line)) {
          this.commentary.value = [...this.commentary.value, message].sort((a, b) => a.line - b.line);
        }
        break;
      case 'evaluation':
        this.evaluations.value = Object.assign([...this.evaluations.value], { [message.step]: message });
        break;
      case 'ballot':
        this.ballots.value = [...this.ballots.value.filter(({ ply }) => ply !== message.ply), message];
        break;
      case 'scene':
        this.scene.value = message.scene;
        break;
    }
  }

  /** Drops the evaluations and ballots of turns that have been taken back. */
  forgetAfter(ply: number): void {
    this.evaluations.value = this.evaluations.value.map(found => (found && found.ply <= ply ? found : undefined));
    this.ballots.value = this.ballots.value.filter(ballot => ballot.ply < ply);
  }

  /** The newest evaluation at or before `step`. */
  latest(step = Number.POSITIVE_INFINITY): Evaluation | undefined {
    return this.evaluations.value
      .slice(0, step + 1)
      .filter(Boolean)
      .at(-1);
  }
}

/** A branch's evaluation. If the branch is newer than `evaluation`, that of its nearest ancestor in it. */
export function evaluationOf(
  state: State,
  branch: Branch | undefined,
  evaluation?: Evaluation,
): BranchEvaluation | undefined {
  if (!branch || !evaluation) return undefined;
  const found = evaluation.branches.find(found => found.branch === branch.id);
  return found ?? evaluationOf(state, state.branches[(branch.parent ?? 0) - 1], evaluation);
}
