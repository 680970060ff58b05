import { fenAfter, startFen } from '../../lib/chess/moves';
import { figurine, numberedMove } from '../../lib/chess/notation';
import type { Scene } from '../../protocol';
import { lineOf } from '../../state/game/queries';
import { branchOnShow } from '../../state/game/scene';
import { commentatorMarks, liveMarks } from '../../state/room/marks';
import type { Session } from '../../state/session/session';
import { BoardGrid } from '../board/BoardGrid';
import { LineBoard } from '../board/LineBoard';
import { Narration } from '../review/Narration';
import { Tree } from '../review/Tree';
import type { ScreenProps } from './Hall';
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
  const fen = branch && fenAfter(startFen(setup), lineOf(state, branch).slice(0, spot.ply));
  if (!fen) return null;
  return (
    <section class="analysis-view overlay-analysis" aria-label="The commentator’s analysis">
      <LineBoard fen={fen} line={spot.line} orientation="white" marks={commentatorMarks(shapes)} />
      <p class="narration">
        <b>Analysis of board {branch.board}</b>{' '}
        {figurine(spot.line.map((san, i) => numberedMove(fen, i, san, i === 0)).join(' '))}
      </p>
    </section>
  );
}

/** Shows the scene that the commentator has chosen. */
export function Overlay({ session, timeline }: ScreenProps) {
  const { state, setup, progress } = session.view.value;
  const { scene, evaluations } = session.coverage;
  if (scene.value.show === 'analysis') return <Analysis session={session} scene={scene.value} />;
  return (
    <>
      {scene.value.show === 'tree' ? (
        <Tree timeline={timeline} setup={setup} evaluations={evaluations.value} />
      ) : (
        <BoardGrid
          state={state}
          setup={setup}
          only={branchOnShow(state, scene.value)}
          evaluation={session.coverage.latest()}
          marksOf={branch => liveMarks(session, branch)}
        />
      )}
      <Narration entry={timeline.at(-1) ?? { state }} setup={setup} result={progress.result} />
    </>
  );
}
