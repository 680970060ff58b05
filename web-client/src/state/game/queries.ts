import type { Branch, GameView, Setup, State } from '../../protocol';

export const stakeOf = (state: State): number => liveBranches(state).reduce((sum, branch) => sum + branch.rating, 0);

export const liveBranches = (state: State): Branch[] =>
  state.branches.filter(branch => branch.status === 'live').sort((a, b) => a.board - b.board);

export const hasCrowd = ({ crowd }: Setup): boolean => crowd.white || crowd.black;

export const hasEnded = ({ progress }: GameView): boolean => progress.phase === 'over' || progress.phase === 'aborted';

/** Every move that led to a branch, its ancestors' included. */
export function lineOf(state: State, branch: Branch): string[] {
  const parts: string[][] = [];
  for (let at: Branch | undefined = branch; at; at = at.parent ? state.branches[at.parent - 1] : undefined) {
    parts.unshift(at.moves);
  }
  return parts.flat();
}

/** The branches that were live at a ply, in board order. */
export function branchesAt(state: State, ply: number): Branch[] {
  const wasLive = (branch: Branch) => {
    const last = lineOf(state, branch).length;
    return ply <= last && (branch.parent === null || ply > last - branch.moves.length);
  };
  return state.branches.filter(wasLive).sort((a, b) => a.board - b.board);
}
