import type { Branch, Scene, State } from '../../protocol';
import { liveBranches } from './queries';

export const branchOnShow = (state: State, scene: Scene): Branch | undefined =>
  liveBranches(state).find(({ board }) => scene.show === 'board' && board === scene.board);
