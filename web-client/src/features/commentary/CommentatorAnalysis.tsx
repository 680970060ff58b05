import { figurine } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import type { Sketch } from '../../state/analysis/commentatorBoard';
import { liveBranches } from '../../state/game/queries';
import { commentatorMarks } from '../../state/room/marks';
import { verdictOn } from '../../state/session/coverage';
import type { Session } from '../../state/session/session';
import { Variations } from '../analysis/Variations';
import { pencil } from '../board/Chessboard';
import { LineBoard } from '../board/LineBoard';
import { assessment } from '../evaluation/EvaluationBar';

interface Props {
  session: Session;
  sketch: Sketch;
}

export function Analysis({ session, sketch }: Props) {
  const { root, nodes, line } = sketch.sheet.value;
  const state = session.state.value;
  useKeys(({ key, target }) => {
    if (target instanceof Element && target.closest('input, dialog')) return;
    if (key === 'ArrowLeft') sketch.back();
    if (key === 'ArrowRight') sketch.forward();
  });
  const source = state.branches[root.branch - 1];
  const verdict = verdictOn(
    state,
    source,
    session.coverage.evaluations.value.find(found => found?.ply === root.ply),
  );
  return (
    <section class="study stack" aria-label="Analysis">
      <div class="row">
        <span class="muted">Analyse</span>
        {liveBranches(state).map(branch => (
          <Button
            key={branch.id}
            label={`Analyse board ${branch.board}`}
            pressed={branch.fen === root.fen}
            onClick={() => sketch.load(branch)}
          >
            {branch.board}
          </Button>
        ))}
        <span class="grows" />
        <Button
          icon="pencil"
          label="Draw arrows and circles"
          pressed={pencil.value}
          onClick={() => (pencil.value = !pencil.value)}
        />
        <Button icon="delete" label="Erase the arrows" onClick={() => sketch.draw()} />
        <Button icon="back" label="One move back" onClick={() => sketch.back()} />
        <Button icon="next" label="One move on" onClick={() => sketch.forward()} />
      </div>
      <LineBoard
        fen={root.fen}
        line={line}
        orientation="white"
        marks={commentatorMarks(sketch.shapes.value)}
        onDraw={shape => sketch.draw(shape)}
        onPlay={san => sketch.play(san)}
      />
      <div class="card stack tight">
        <small class="muted">
          Board {source?.board} {root.ply ? `after turn ${root.ply}` : 'at the start'}
          {verdict && `. The engine plays ${figurine(verdict.best)} (${assessment(verdict)}).`}
        </small>
        <Variations
          fen={root.fen}
          nodes={nodes}
          line={line}
          empty="Play moves for both sides, and draw with the right mouse button."
          onGo={line => sketch.go(line)}
        />
      </div>
    </section>
  );
}
