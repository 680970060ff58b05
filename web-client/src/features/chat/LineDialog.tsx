import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { figurine, numberedMove } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { useKeys } from '../../lib/ui/hooks';
import type { Side } from '../../protocol';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { liveBranches } from '../../state/game/queries';
import { drawnMarks } from '../../state/room/marks';
import type { Mention } from '../../state/room/mentions';
import { LineBoard } from '../board/LineBoard';
import '../analysis/Variations.css';
import './LineDialog.css';

interface Props {
  analysis: AnalysisState;
  mention: Mention;
  orientation: Side;
  onClose(): void;
}

/** Shows a line from the chat, from the position that it was written about. */
export function LineDialog({ analysis, mention: { spot, board, fen, moves }, orientation, onClose }: Props) {
  const { session, editor } = analysis;
  const [made, setMade] = useState(moves.length);
  useKeys(({ key }) =>
    setMade(Math.max(0, Math.min(moves.length, made + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')))),
  );

  const state = session.state.value;
  const isCurrent = spot.ply === state.ply && liveBranches(state).some(({ id }) => id === spot.branch);
  const [first = ''] = moves;
  const [move, line] = [figurine(first), figurine(spot.line.join(' '))];
  const whyNotPropose = spot.line.length
    ? t`${move} comes after ${line}, which has not been played.`
    : session.whyNotOurTurn.value;
  const thenClose = (action: () => void) => () => {
    onClose();
    action();
  };
  return (
    <Dialog
      title={isCurrent ? t`Board ${board}` : t`Board ${board}, earlier in the game`}
      class="line"
      onClose={onClose}
    >
      <LineBoard
        fen={fen}
        line={moves.slice(0, made)}
        orientation={orientation}
        marks={drawnMarks(session, { ...spot, line: [...spot.line, ...moves.slice(0, made)] })}
      />
      <div class="variations">
        {moves.map((san, index) => (
          <button key={index} type="button" aria-current={index === made - 1} onClick={() => setMade(index + 1)}>
            {figurine(numberedMove(fen, index, san, index === 0))}
          </button>
        ))}
      </div>
      {session.team.value && isCurrent && whyNotPropose && <p class="muted">{whyNotPropose}</p>}
      {session.team.value && (
        <div class="row end wraps">
          <Button onClick={thenClose(() => analysis.explore({ ...spot, line: [...spot.line, ...moves] }))}>
            {t`Analyse`}
          </Button>
          {isCurrent && !whyNotPropose && (
            <Button
              class="primary"
              onClick={thenClose(() => editor.decide({ do: 'propose', idea: { kind: 'move', board, move: first } }))}
            >
              {t`Propose ${move}`}
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
