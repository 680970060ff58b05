import { t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import type { CommentatorBoard } from '../../state/analysis/commentatorBoard';
import { liveBranches } from '../../state/game/queries';
import { commentatorMarks } from '../../state/room/marks';
import { evaluationOf } from '../../state/session/coverage';
import type { Session } from '../../state/session/session';
import { Variations } from '../analysis/Variations';
import { drawingMode } from '../board/Chessboard';
import { LineBoard } from '../board/LineBoard';
import { formatEvaluation } from '../evaluation/EvaluationBar';

interface Props {
  session: Session;
  ownBoard: CommentatorBoard;
}

function describeOrigin(board: number | undefined, turn: number): string {
  if (!board) return t`A position that has been taken back`;
  return turn ? t`Board ${board} after turn ${turn}` : t`Board ${board} at the start`;
}

export function CommentatorAnalysis({ session, ownBoard }: Props) {
  const { root, nodes, line } = ownBoard.content.value;
  const state = session.state.value;
  useKeys(({ key, target }) => {
    if (target instanceof Element && target.closest('input, dialog')) return;
    if (key === 'ArrowLeft') ownBoard.back();
    if (key === 'ArrowRight') ownBoard.forward();
  });
  const { spot } = ownBoard.scene.value;
  const source = spot.ply === root.ply ? state.branches[spot.branch - 1] : undefined;
  const evaluation = evaluationOf(
    state,
    source,
    session.coverage.evaluations.value.find(found => found?.ply === root.ply),
  );
  const origin = describeOrigin(source?.board, root.ply);
  return (
    <section class="analysis-view stack" aria-label={t`Analysis`}>
      <div class="row">
        <span class="muted">{t`Analyse`}</span>
        {liveBranches(state).map(branch => (
          <Button
            key={branch.id}
            label={t`Analyse board ${branch.board}`}
            pressed={branch.fen === root.fen}
            onClick={() => ownBoard.load(branch)}
          >
            {branch.board}
          </Button>
        ))}
        <span class="grows" />
        <Button
          icon="pencil"
          label={t`Draw arrows and circles`}
          pressed={drawingMode.value}
          onClick={() => (drawingMode.value = !drawingMode.value)}
        />
        <Button icon="delete" label={t`Erase the arrows`} onClick={() => ownBoard.draw()} />
        <Button icon="back" label={t`One move back`} repeats onClick={() => ownBoard.back()} />
        <Button icon="next" label={t`One move on`} repeats onClick={() => ownBoard.forward()} />
      </div>
      <LineBoard
        fen={root.fen}
        line={line}
        orientation="white"
        marks={commentatorMarks(ownBoard.shapes.value)}
        onDraw={shape => ownBoard.draw(shape)}
        onPlay={san => ownBoard.play(san)}
      />
      <div class="card stack tight">
        <small class="muted">
          {evaluation
            ? t`${origin}. The engine plays ${figurine(evaluation.best)} (${formatEvaluation(evaluation)}).`
            : origin}
        </small>
        <Variations
          fen={root.fen}
          nodes={nodes}
          line={line}
          empty={t`Play moves for both sides, and draw with the right mouse button.`}
          onGo={line => ownBoard.go(line)}
        />
      </div>
    </section>
  );
}
