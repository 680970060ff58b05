import { fenAfter, startOf } from '../../lib/chess/moves';
import { figurine, numbered } from '../../lib/chess/notation';
import type { Scene } from '../../protocol';
import { lineOf } from '../../state/game/queries';
import { commentatorMarks, liveMarks } from '../../state/room/marks';
import type { Session } from '../../state/session/session';
import { BoardWall } from '../board/BoardGrid';
import { LineBoard } from '../board/LineBoard';
import { Story } from '../review/Narration';
import { Tree } from '../review/Tree';
import type { Props } from './Hall';
import './Overlay.css';

function Analysis({
  session,
  scene: { spot, shapes },
}: {
  session: Session;
  scene: Extract<Scene, { show: 'analysis' }>;
}) {
  const { state, setup } = session.view.value;
  const branch = state.branches[spot.branch - 1];
  const fen = branch && fenAfter(startOf(setup), lineOf(state, branch).slice(0, spot.ply));
  if (!fen) return null;
  return (
    <section class="study sketch" aria-label="The commentator’s analysis">
      <LineBoard fen={fen} line={spot.line} orientation="white" marks={commentatorMarks(shapes)} />
      <p class="story">
        <b>Analysis of board {branch.board}</b>{' '}
        {figurine(spot.line.map((san, i) => numbered(fen, i, san, i === 0)).join(' '))}
      </p>
    </section>
  );
}

/** Whatever the commentator's desk has chosen. */
export function Overlay({ session, moments }: Props) {
  const { state, setup } = session.view.value;
  const { scene, evaluations } = session.coverage;
  if (scene.value.show === 'analysis') return <Analysis session={session} scene={scene.value} />;
  return (
    <>
      {scene.value.show === 'tree' ? (
        <Tree moments={moments} evaluations={evaluations.value} />
      ) : (
        <BoardWall
          state={state}
          boards={setup.settings.boards}
          only={scene.value.show === 'board' ? scene.value.board : undefined}
          evaluation={session.coverage.latest()}
          marksOf={branch => liveMarks(session, branch)}
        />
      )}
      <Story moment={moments.at(-1) ?? { state }} setup={setup} />
    </>
  );
}
