import { fenAfter } from '../../lib/chess/moves';
import type { Branch, Root, State } from '../../protocol';
import { lineOf, liveBranches } from '../game/queries';

interface Successors {
  branches: Branch[];
  /** The root is not a position of the game any more, and the branches are those that it can go back to. */
  wasTakenBack: boolean;
}

const piecesOf = (fen?: string) => fen?.split(' ')[0];

/** The live branches that have passed through a root. It goes by position, since a takeback frees a branch's id. */
export function successorsOf(root: Root, state: State, start: string): Successors {
  const passedThrough = (branch: Branch) => {
    const line = lineOf(state, branch);
    return line.length >= root.ply && piecesOf(fenAfter(start, line.slice(0, root.ply))) === piecesOf(root.fen);
  };
  const live = liveBranches(state);
  const branches = live.filter(passedThrough);
  if (branches.length > 0 || state.branches.some(passedThrough)) return { branches, wasTakenBack: false };
  const same = live.filter(({ id }) => id === root.branch);
  return { branches: same.length > 0 ? same : live, wasTakenBack: true };
}
