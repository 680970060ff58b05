import { t } from '@lingui/core/macro';
import { figurine, numberedMove } from '../../lib/chess/notation';
import { useShrinkToFit } from '../../lib/ui/useShrinkToFit';
import type { Shape } from '../../protocol';
import { whyStopped } from '../../state/game/ending';
import { hasCrowd } from '../../state/game/queries';
import { branchOnShow } from '../../state/game/scene';
import { commentatorMarks, liveMarks } from '../../state/room/marks';
import { BoardGrid } from '../board/BoardGrid';
import { LineBoard } from '../board/LineBoard';
import { TallyPanel } from '../crowd/TallyPanel';
import { VoterLink } from '../crowd/VoterLink';
import { useAllCoverage } from '../game/useAllCoverage';
import { Narration } from '../review/Narration';
import { Tree } from '../review/Tree';
import type { ScreenProps } from './Hall';
import './Overlay.css';

interface AnalysisProps {
  fen: string;
  line: string[];
  shapes: Shape[];
  /** Absent if its branch has been taken back. */
  board?: number;
}

function Analysis({ fen, line, shapes, board }: AnalysisProps) {
  const moves = figurine(line.map((san, i) => numberedMove(fen, i, san, i === 0)).join(' '));
  return (
    <section class="analysis-view overlay-analysis" aria-label={t`The commentator’s analysis`}>
      <LineBoard fen={fen} line={line} orientation="white" marks={commentatorMarks(shapes)} />
      <div class="narration" ref={useShrinkToFit(moves)}>
        <p>
          <b>{board ? t`Analysis of board ${board}` : t`Analysis`}</b> {moves}
        </p>
      </div>
    </section>
  );
}

/** Shows the scene that the commentator has chosen. */
export function Overlay({ session, timeline }: ScreenProps) {
  const { id, state, setup, progress } = session.view.value;
  const { scene, evaluations } = session.coverage;
  useAllCoverage(session, scene.value.show === 'tree');
  if (scene.value.show === 'analysis' && scene.value.fen) {
    const { fen, spot, shapes } = scene.value;
    return <Analysis fen={fen} line={spot.line} shapes={shapes} board={state.branches[spot.branch - 1]?.board} />;
  }
  const takesVotes = hasCrowd(setup) && !progress.result;
  return (
    <>
      {scene.value.show === 'tree' ? (
        <Tree timeline={timeline} setup={setup} evaluations={evaluations.value} />
      ) : (
        <div class="overlay-boards">
          <BoardGrid
            state={state}
            setup={setup}
            only={branchOnShow(state, scene.value)}
            evaluation={session.coverage.latest()}
            marksOf={branch => liveMarks(session, branch)}
          >
            {takesVotes && <TallyPanel session={session} />}
          </BoardGrid>
          {takesVotes && <VoterLink id={id} />}
        </div>
      )}
      <Narration
        entry={timeline.at(-1) ?? { state }}
        setup={setup}
        result={progress.result}
        why={whyStopped(session.view.value)}
      />
    </>
  );
}
