import { useMemo } from 'preact/hooks';
import { type Mark, movesBetween, surface } from '../../lib/chess/boardDisplay';
import { legalMoves } from '../../lib/chess/moves';
import { Button } from '../../lib/ui/Button';
import { Icon } from '../../lib/ui/Icon';
import { sound } from '../../lib/ui/sound';
import type { Side } from '../../protocol';
import type { Composer } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { hint } from '../../state/draft/guide';
import type { Pane, Slot } from '../../state/draft/preview';
import { describePosition } from '../../state/game/narration';
import { recentMoves } from '../../state/game/text';
import { drawer, liveMarks } from '../../state/room/marks';
import { verdictOn } from '../../state/session/coverage';
import { Rulings } from '../arbiter/AdjudicateMenu';
import { Verdict } from '../board/BranchResult';
import { Chessboard } from '../board/Chessboard';
import { Chips } from '../board/Chips';
import { EvaluationBar } from '../evaluation/EvaluationBar';
import { Watchers } from '../room/Avatar';
import { BoardControls } from './BoardControls';
import { BoardCover } from './BoardCover';
import { dragChip } from './dragChip';
import { positionId, releaseFocus } from './keyboard';
import '../board/pane.css';
import './BoardPane.css';

const partOf = ({ isChild, board }: Slot) => ({ kind: isChild ? 'split' : 'move', board }) as const;

function ChipTray({ composer, pane }: { composer: Composer; pane: Pane }) {
  const { board } = pane;
  const chips = (
    <Chips
      rating={pane.kind === 'live' ? pane.rating : pane.branch.rating}
      most={pane.kind === 'ended' ? 1 : undefined}
    />
  );
  if (pane.kind !== 'live' || !composer.editable.value) {
    return (
      <span class="tray" data-chips={board}>
        {chips}
      </span>
    );
  }
  return (
    <button
      type="button"
      class="tray"
      data-chips={board}
      title="Drag or tap to pass a chip"
      aria-pressed={composer.chipFrom.value === board}
      onPointerDown={event => dragChip(composer, board, event)}
      onClick={() => composer.touchChips(board)}
    >
      {chips}
      <span class="unseen">: pass one from board {board}</span>
    </button>
  );
}

/** The right of the header: the drafted move, or what the board is waiting for. */
function Standing({ composer, slot }: { composer: Composer; slot: Slot }) {
  const { board, branch, move } = slot;
  const waits = composer.todo.value.includes(board);
  const word = composer.draftsMoveOn(board) ? 'Move' : composer.mode.value === 'vote' ? 'Vote' : 'Advise';
  const text = (
    <>
      {slot.isChild && <Icon name="branch" />}
      {move}
      {composer.draft.value.offer_draw?.includes(board) && ' ½?'}
    </>
  );
  if (move && composer.editable.value && composer.draftsMoveOn(board)) {
    return (
      <Button
        class="drafted-move"
        label={`Undo ${move} on board ${board}`}
        onClick={() => composer.edit(undo(partOf(slot)))}
      >
        {text}
        <Icon name="close" />
      </Button>
    );
  }
  return (
    <span class="standing">
      {move ? (
        <span class="button drafted-move fixed">{text}</span>
      ) : (
        composer.editable.value && <span class="muted">{recentMoves(composer.table.value.state, branch, 1)}</span>
      )}
      {branch.draw_offer && !move ? (
        <span class={`tag ${waits ? 'needs-move' : ''}`}>{waits ? 'Draw?' : 'Draw offered'}</span>
      ) : (
        waits && <span class="tag needs-move">{word}</span>
      )}
    </span>
  );
}

function guideMarks({ lesson, draft }: Composer, { board, branch, isChild }: Slot): Mark[] {
  const san = lesson.value && !isChild && hint(lesson.value, draft.value, board);
  const move = san && legalMoves(branch.fen).find(legal => legal.san === san);
  return move ? [{ from: move.from, to: move.to, colour: '#1b62b3' }] : [];
}

export function BoardPane({ composer, pane, orientation }: { composer: Composer; pane: Pane; orientation: Side }) {
  const { session } = composer;
  const { board, branch } = pane;
  const slot = pane.kind === 'live' ? pane : undefined;
  const playable = Boolean(slot) && composer.editable.value;
  const shown = useMemo(
    () => surface(branch.fen, branch.last_move, slot?.move, playable),
    [branch.fen, branch.last_move, slot?.move, playable],
  );

  const onMove = (from: string, to: string) => {
    releaseFocus();
    const moves = movesBetween(shown, from, to);
    if (moves.length) composer.move(board, moves);
    else if (slot && composer.draftsMoveOn(board)) composer.edit(undo(partOf(slot)));
    sound('move');
  };
  const needsMove = composer.todo.value.includes(board);
  // The new child of a Branching is still its parent's position, whose arrows are on the parent's board.
  const spot = slot && !slot.isChild ? { branch: branch.id, ply: session.state.value.ply, line: [] } : undefined;
  const marks = spot && slot ? [...liveMarks(session, branch), ...guideMarks(composer, slot)] : [];
  return (
    <section
      class={`pane ${pane.kind} ${needsMove ? 'needs-move' : ''}`}
      aria-label={`Board ${board}`}
      data-drop={slot && board}
      onPointerEnter={() => composer.look(board)}
      onFocusIn={() => composer.look(board)}
    >
      <header>
        <span class="board-number">{board}</span>
        <ChipTray composer={composer} pane={pane} />
        <Watchers session={session} side={session.team.value} board={board} />
        {slot && <Standing composer={composer} slot={slot} />}
        {pane.kind === 'ended' && <Verdict branch={branch} />}
      </header>
      <div class="square">
        <Chessboard
          surface={shown}
          orientation={orientation}
          mover={playable ? session.state.value.to_move : undefined}
          marks={marks}
          onDraw={spot && drawer(session, spot)}
          onMove={onMove}
        />
        <BoardCover composer={composer} pane={pane} />
      </div>
      <p class="unseen" id={positionId(board)}>
        {describePosition(branch.fen)}
      </p>
      <footer>
        {slot && <EvaluationBar verdict={verdictOn(session.state.value, branch, session.coverage.latest())} />}
        {slot && playable ? (
          <BoardControls composer={composer} slot={slot} />
        ) : (
          <span class="moves">
            <span>{recentMoves(session.state.value, branch, 12)}</span>
          </span>
        )}
        {slot && session.isArbiter.value && <Rulings session={session} branch={branch} />}
      </footer>
    </section>
  );
}
