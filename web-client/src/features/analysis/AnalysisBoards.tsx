/** The team's five analysis boards, one of them large. */

import { t } from '@lingui/core/macro';
import { fenAfter } from '../../lib/chess/moves';
import { figurine } from '../../lib/chess/notation';
import { SIDES } from '../../lib/chess/sides';
import { ASSESSMENTS } from '../../lib/chess/variations';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import type { AnalysisBoard, Assessment, Branch, Side, State } from '../../protocol';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { liveBranches } from '../../state/game/queries';
import { STATUS_WORDS } from '../../state/game/statusWords';
import { recentMoves } from '../../state/game/text';
import { drawHandler, drawnMarks } from '../../state/room/marks';
import { Diagram } from '../board/Diagram';
import { LineBoard } from '../board/LineBoard';
import { Watchers } from '../room/Avatar';
import { Variations } from './Variations';
import '../board/thumbnails.css';
import './AnalysisBoards.css';

interface Props {
  analysis: AnalysisState;
  orientation: Side;
}

const SIDE_BUTTONS: Record<Side, { text: string; label: string }> = {
  white: { text: t({ message: 'White’s', comment: 'Short for “White’s analysis”.' }), label: t`White’s analysis` },
  black: { text: t({ message: 'Black’s', comment: 'Short for “Black’s analysis”.' }), label: t`Black’s analysis` },
};

const BoardPicker = ({ analysis, orientation }: Props) => (
  <nav class="thumbnails" aria-label={t`Analysis boards`}>
    {[1, 2, 3, 4, 5].map(number => {
      const board = analysis.boards.value.find(({ board }) => board === number);
      return (
        <button
          key={number}
          type="button"
          class="thumbnail"
          aria-label={t`Analysis board ${number}`}
          aria-pressed={number === analysis.number.value}
          onClick={() => analysis.go({ board: number })}
        >
          <span class="caption">
            <span class="board-number analysis">
              {t({ message: `A${number}`, comment: 'Short for “Analysis board 1”: one letter and the number.' })}
            </span>
            <Watchers session={analysis.session} side={analysis.side.value} board={number} analysis />
          </span>
          {board ? (
            <Diagram fen={board.root.fen} orientation={orientation} />
          ) : (
            <span class="vacant">{t({ message: 'empty', context: 'an analysis board' })}</span>
          )}
        </button>
      );
    })}
  </nav>
);

function describeBranch(state: State, branch: Branch): string {
  const [board, status, moves] = [branch.board, STATUS_WORDS[branch.status], recentMoves(state, branch, 3)];
  return moves ? t`Board ${board}, ${status}: ${moves}` : t`Board ${board}, ${status}: the start`;
}

function BranchPicker({ analysis }: { analysis: AnalysisState }) {
  const state = analysis.session.state.value;
  const choose = (field: HTMLSelectElement) => {
    const branch = state.branches[Number(field.value) - 1];
    field.value = '';
    if (branch) analysis.loadBranch(branch);
  };
  return (
    <select aria-label={t`Load a branch`} onChange={event => choose(event.currentTarget)}>
      <option value="">{t`Load a branch…`}</option>
      {[...liveBranches(state), ...state.branches.filter(({ status }) => status !== 'live')].map(branch => (
        <option key={branch.id} value={branch.id}>
          {describeBranch(state, branch)}
        </option>
      ))}
    </select>
  );
}

function Empty({ analysis }: { analysis: AnalysisState }) {
  if (!analysis.session.team.value) return <p class="card muted">{t`The team has not used this board.`}</p>;
  return (
    <div class="card stack">
      <p>
        {t`Analysis board ${analysis.number.value} is empty. Start it from a position of the game, and try moves with your team.`}
      </p>
      <div class="row wraps">
        {liveBranches(analysis.session.state.value).map(branch => (
          <Button key={branch.id} class="primary" onClick={() => analysis.loadBranch(branch)}>
            {t`Load board ${branch.board}`}
          </Button>
        ))}
      </div>
      <BranchPicker analysis={analysis} />
    </div>
  );
}

/** The buttons that act on the current line. */
function Actions({ analysis, board: { root, nodes } }: { analysis: AnalysisState; board: AnalysisBoard }) {
  const { session, editor } = analysis;
  const [[first], node] = [analysis.line.value, nodes[analysis.node.value ?? -1]];
  const { branches, wasTakenBack } = analysis.successors.value;
  const atRoot = branches.filter(({ fen }) => fen === root.fen);
  const currentBranch = atRoot.find(({ id }) => id === root.branch) ?? atRoot[0];
  const noMove = node ? undefined : t`Play or choose a move first.`;
  const propose = async () => {
    if (!currentBranch || !first) return;
    const proposed = await editor.decide({
      do: 'propose',
      idea: { kind: 'move', board: currentBranch.board, move: first },
    });
    if (proposed) showToast(t`You have proposed ${figurine(first)} on board ${currentBranch.board}.`);
  };
  const notNow = currentBranch ? session.whyNotOurTurn.value : t`This branch has ended.`;
  return (
    <>
      <fieldset class="assessments" aria-label={t`Assessment`}>
        {(Object.entries(ASSESSMENTS) as [Assessment, string[]][]).map(([value, [sign, meaning]]) => (
          <Button
            key={value}
            label={meaning}
            pressed={node?.assessment === value}
            disabledReason={noMove}
            onClick={() => analysis.assess(node?.assessment === value ? null : value)}
          >
            {sign}
          </Button>
        ))}
      </fieldset>
      <div class="row wraps">
        {!currentBranch && branches.length > 0 ? (
          branches.map(branch => (
            <Button key={branch.id} class="primary catch-up" onClick={() => analysis.loadBranch(branch)}>
              {wasTakenBack ? t`Go back to board ${branch.board}` : t`Catch up with board ${branch.board}`}
            </Button>
          ))
        ) : (
          <Button class="primary grows" disabledReason={noMove ?? notNow} onClick={propose}>
            {first ? t`Propose ${figurine(first)}` : t`Propose a move`}
          </Button>
        )}
        <Button
          icon="delete"
          label={t`Delete this move and what follows`}
          disabledReason={noMove}
          onClick={() => analysis.deleteMove()}
        />
      </div>
      <BranchPicker analysis={analysis} />
    </>
  );
}

export function AnalysisBoards({ analysis, orientation }: Props) {
  const { session } = analysis;
  const [board, spot, line] = [analysis.board.value, analysis.spot.value, analysis.line.value];
  const inTeam = Boolean(session.team.value);
  useKeys(({ key, target }) => {
    if (target instanceof Element && target.closest('input, select, dialog')) return;
    if (key === 'ArrowLeft') analysis.back();
    if (key === 'ArrowRight') analysis.forward();
  });
  const source = board && session.state.value.branches[board.root.branch - 1];
  return (
    <section class="board-area analysis-view" aria-label={t`Analysis`}>
      <BoardPicker analysis={analysis} orientation={orientation} />
      {board && spot && fenAfter(board.root.fen, line) && (
        <LineBoard
          fen={board.root.fen}
          line={line}
          orientation={orientation}
          marks={drawnMarks(session, spot, analysis.side.value)}
          onDraw={drawHandler(session, spot)}
          onPlay={inTeam ? san => analysis.play(san) : undefined}
        />
      )}
      <div class="notes stack">
        {!inTeam && (
          <div class="row">
            {SIDES.map(side => (
              <Button
                key={side}
                class="grows"
                label={SIDE_BUTTONS[side].label}
                pressed={side === analysis.side.value}
                onClick={() => (analysis.chosenSide.value = side)}
              >
                {SIDE_BUTTONS[side].text}
              </Button>
            ))}
          </div>
        )}
        {board ? (
          <div class="card stack">
            <div class="row">
              <span class="muted grows">
                {analysis.successors.value.wasTakenBack ? t`Taken back` : source && t`From board ${source.board}`}
              </span>
              {inTeam && analysis.canRestore.value && (
                <Button label={t`Undo: put back the moves that you deleted`} onClick={() => analysis.restore()}>
                  {t`Undo`}
                </Button>
              )}
              <Button icon="back" label={t`One move back`} repeats onClick={() => analysis.back()} />
              <Button icon="next" label={t`One move on`} repeats onClick={() => analysis.forward()} />
            </div>
            <Variations
              fen={board.root.fen}
              nodes={board.nodes}
              line={line}
              empty={t`Play moves for both sides. Your whole team sees them at once.`}
              authorOf={node => session.person(node.by)}
              onGo={line => analysis.go({ line })}
            />
            {inTeam && <Actions analysis={analysis} board={board} />}
          </div>
        ) : (
          <Empty analysis={analysis} />
        )}
      </div>
    </section>
  );
}
