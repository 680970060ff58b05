import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { arrowsOf, boardDisplay, type Mark, movesBetween } from '../../lib/chess/boardDisplay';
import { fenAfter } from '../../lib/chess/moves';
import { figurine } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import { Icon } from '../../lib/ui/Icon';
import { playSound } from '../../lib/ui/sound';
import type { Side } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { hint } from '../../state/draft/guide';
import type { DraftBranch, Pane } from '../../state/draft/preview';
import { describePosition } from '../../state/game/narration';
import { stakeOf } from '../../state/game/queries';
import { recentMoves } from '../../state/game/text';
import { drawHandler, liveMarks } from '../../state/room/marks';
import { evaluationOf } from '../../state/session/coverage';
import { adviceMarks } from '../adviser/useAdvice';
import { AdjudicateMenu } from '../arbiter/AdjudicateMenu';
import { BranchResult } from '../board/BranchResult';
import { Chessboard } from '../board/Chessboard';
import { Chips } from '../board/Chips';
import { LineBoard } from '../board/LineBoard';
import { Material } from '../board/Material';
import { EvaluationBar } from '../evaluation/EvaluationBar';
import { Watchers } from '../room/Avatar';
import { autoSendMarks, useIsTimeShort } from './AutoSend';
import { BoardControls } from './BoardControls';
import { BoardCover } from './BoardCover';
import { dragChip } from './dragChip';
import { positionId, releaseFocus } from './keyboard';
import { PrepareControls } from './Prepared';
import '../board/pane.css';
import './BoardPane.css';

const partOf = ({ isChild, board }: DraftBranch) => ({ kind: isChild ? 'split' : 'move', board }) as const;

function ChipTray({ editor, pane }: { editor: DraftEditor; pane: Pane }) {
  const { board } = pane;
  const chips = (
    <Chips
      rating={pane.kind === 'live' ? pane.rating : pane.branch.rating}
      most={pane.kind === 'ended' ? 1 : undefined}
    />
  );
  if (pane.kind !== 'live' || !editor.editable.value) {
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
      title={t`Drag or tap to pass a chip`}
      aria-pressed={editor.chipFrom.value === board}
      onPointerDown={event => dragChip(editor, board, event)}
      onClick={() => editor.pressChips(board)}
    >
      {chips}
      <span class="visually-hidden">
        : {t({ message: `pass one from board ${board}`, comment: 'Read aloud after the number of chips.' })}
      </span>
    </button>
  );
}

/** The right of the header: the drafted move, or what the board is waiting for. */
function MoveStatus({ editor, draftBranch }: { editor: DraftEditor; draftBranch: DraftBranch }) {
  const { board, branch } = draftBranch;
  const move = draftBranch.move && figurine(draftBranch.move);
  const waits = editor.pendingBoards.value.includes(board);
  const word = editor.draftsMoveOn(board)
    ? t({ message: 'Move', context: 'what a board waits for' })
    : editor.mode.value === 'vote'
      ? t({ message: 'Vote', context: 'what a board waits for' })
      : t({ message: 'Advise', context: 'what a board waits for' });
  const text = (
    <>
      {draftBranch.isChild && <Icon name="branch" />}
      {move}
      {editor.draft.value.offer_draw?.includes(board) && ' ½?'}
    </>
  );
  if (move && editor.editable.value && editor.draftsMoveOn(board)) {
    return (
      <Button
        class="drafted-move"
        label={t`Undo ${move} on board ${board}`}
        onClick={() => editor.edit(undo(partOf(draftBranch)))}
      >
        {text}
        <Icon name="close" />
      </Button>
    );
  }
  return (
    <span class="move-status">
      {move ? (
        <span class="button drafted-move fixed">{text}</span>
      ) : (
        editor.editable.value && <span class="muted">{recentMoves(editor.context.value.state, branch, 1)}</span>
      )}
      {branch.draw_offer && !move ? (
        <span class={`tag ${waits ? 'needs-move' : ''}`}>{waits ? t`Draw?` : t`Draw offered`}</span>
      ) : (
        waits && <span class="tag needs-move">{word}</span>
      )}
    </span>
  );
}

const guideMarks = ({ lesson, draft }: DraftEditor, { board, branch }: DraftBranch): Mark[] =>
  arrowsOf(branch.fen, lesson.value && hint(lesson.value, draft.value, board), '#1b62b3');

export interface BoardPaneProps {
  editor: DraftEditor;
  pane: Pane;
  orientation: Side;
  isLarge?: boolean;
  /** For the end of the header. */
  tool?: ComponentChildren;
}

export function BoardPane({ editor, pane, orientation, isLarge, tool }: BoardPaneProps) {
  const { session, prepared } = editor;
  const isTimeShort = useIsTimeShort(session);
  const { board, branch } = pane;
  const draftBranch = pane.kind === 'live' ? pane : undefined;
  const playable = Boolean(draftBranch) && editor.editable.value;
  const shown = useMemo(
    () => boardDisplay(branch.fen, branch.last_move, draftBranch?.move, playable),
    [branch.fen, branch.last_move, draftBranch?.move, playable],
  );

  const onMove = (from: string, to: string) => {
    releaseFocus();
    const moves = movesBetween(shown, from, to);
    if (moves.length) editor.move(board, moves);
    else if (draftBranch && editor.draftsMoveOn(board)) editor.edit(undo(partOf(draftBranch)));
    playSound('move');
  };
  const needsMove = editor.pendingBoards.value.includes(board);
  // The new child of a Branching still has its parent's position, whose arrows are on the parent's board.
  const spot =
    draftBranch && !draftBranch.isChild ? { branch: branch.id, ply: session.state.value.ply, line: [] } : undefined;
  const marks = spot && draftBranch ? [...liveMarks(session, branch), ...guideMarks(editor, draftBranch)] : [];
  if (spot && !draftBranch?.move) marks.push(...adviceMarks(branch));
  if (spot && isTimeShort && !draftBranch?.move) marks.push(...autoSendMarks(session, branch));
  const mayPrepare = draftBranch && prepared.isPossible.value;
  const preparing = mayPrepare && prepared.making.value?.board === board ? prepared.making.value : undefined;
  return (
    <section
      class={`pane ${pane.kind} ${needsMove ? 'needs-move' : ''} ${isLarge ? 'is-large' : ''} ${preparing ? 'preparing' : ''}`}
      aria-label={t`Board ${board}`}
      data-drop={draftBranch && board}
      onPointerEnter={() => editor.selectBoard(board)}
      onFocusIn={() => editor.selectBoard(board)}
    >
      <header>
        <span class="board-number">{board}</span>
        <ChipTray editor={editor} pane={pane} />
        <Watchers session={session} side={session.team.value} board={board} />
        {draftBranch && <Material fen={(draftBranch.move && fenAfter(branch.fen, [draftBranch.move])) || branch.fen} />}
        {draftBranch && <MoveStatus editor={editor} draftBranch={draftBranch} />}
        {tool}
        {draftBranch && (
          <i class="stake-line" style={{ width: `${(100 * draftBranch.rating) / stakeOf(session.state.value)}%` }} />
        )}
      </header>
      {preparing && (
        <LineBoard
          fen={branch.fen}
          line={preparing.expected ? [preparing.expected] : []}
          orientation={orientation}
          onPlay={san => prepared.play(branch, san)}
        />
      )}
      <div class="square" hidden={Boolean(preparing)}>
        <Chessboard
          display={shown}
          orientation={orientation}
          mover={playable ? session.state.value.to_move : undefined}
          marks={marks}
          onDraw={spot && drawHandler(session, spot)}
          onMove={onMove}
        />
        <BoardCover editor={editor} pane={pane} />
      </div>
      <p class="visually-hidden" id={positionId(board)}>
        {describePosition(branch.fen)}
      </p>
      <footer>
        {pane.kind === 'ended' && <BranchResult branch={branch} setup={editor.session.view.value.setup} />}
        {draftBranch && (
          <EvaluationBar evaluation={evaluationOf(session.state.value, branch, session.coverage.latest())} />
        )}
        {draftBranch && playable && <BoardControls editor={editor} draftBranch={draftBranch} />}
        {mayPrepare && <PrepareControls prepared={prepared} board={board} />}
        {!playable && !preparing && (
          <span class="moves">
            <span>{recentMoves(session.state.value, branch, 12)}</span>
          </span>
        )}
        {draftBranch && session.isArbiter.value && <AdjudicateMenu session={session} branch={branch} />}
      </footer>
    </section>
  );
}
