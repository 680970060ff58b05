/** What a steered scene refers to, in a game that has moved on or been taken back since. */

import type { Branch, Scene, Spot, State } from '../../protocol';
import { lineOf, liveBranches } from './queries';

/** At a Branching, the child that keeps the board. */
function continuation(state: State, branch: Branch): Branch {
  const child = state.branches.find(({ parent, board }) => parent === branch.id && board === branch.board);
  return child ? continuation(state, child) : branch;
}

/** The one branch that a scene shows, if the game has it. */
export function branchOnShow(state: State, scene: Scene): Branch | undefined {
  if (scene.show !== 'board') return undefined;
  const candidates = scene.branch ? state.branches.filter(({ id }) => id === scene.branch) : liveBranches(state);
  const chosen = candidates.find(({ board }) => board === scene.board);
  return chosen && continuation(state, chosen);
}

/** It names the branch's first ancestor on its board, which is still there if a Branching is taken back. */
export function sceneOf(state: State, branch: Branch): Scene {
  const parent = state.branches[(branch.parent ?? 0) - 1];
  return parent?.board === branch.board
    ? sceneOf(state, parent)
    : { show: 'board', board: branch.board, branch: branch.id };
}

/** The position after `moves` and then `line`. Those of the moves that the game no longer has begin the spot's line. */
export function spotOf(state: State, moves: string[], line: string[]): Spot {
  const spots = state.branches.map(branch => {
    const played = lineOf(state, branch);
    const differs = moves.findIndex((san, index) => san !== played[index]);
    const ply = differs < 0 ? moves.length : differs;
    return { branch: branch.id, ply, line: [...moves.slice(ply), ...line] };
  });
  return spots.reduce((best, spot) => (spot.ply > best.ply ? spot : best));
}
