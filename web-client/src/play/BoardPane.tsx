import { useMemo } from 'preact/hooks';
import type { Composer } from '../draft/composer';
import { undo } from '../draft/edits';
import type { Pane, Slot } from '../draft/preview';
import { movesBetween, surface } from '../draft/surface';
import { points, recentMoves, STATUS } from '../game/words';
import type { Branch, Side } from '../protocol';
import { Button } from '../ui/Button';
import { Chessboard } from '../ui/Chessboard';
import { Chips } from '../ui/Chips';
import { Icon } from '../ui/Icon';
import { BoardControls, Rulings } from './BoardControls';
import { BoardCover } from './BoardCover';
import { dragChip } from './chipMotion';
import { sound } from './cues';
import { guideArrows } from './guide';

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
  if (move) {
    const offers = composer.draft.value.offer_draw?.includes(board);
    return (
      <Button
        class="drafted-move"
        label={`Undo ${move} on board ${board}`}
        onClick={() => composer.edit(undo(partOf(slot)))}
      >
        {slot.isChild && <Icon name="branch" />}
        {move}
        {offers && ' ½?'}
        <Icon name="close" />
      </Button>
    );
  }
  if (!composer.active.value) return branch.draw_offer ? <span class="tag">Draw offered</span> : null;
  return (
    <span class="standing">
      <span class="muted">{recentMoves(composer.table.value.state, branch, 1)}</span>
      <span class="tag needs-move">{branch.draw_offer ? 'Draw?' : 'Move'}</span>
    </span>
  );
}

function Verdict({ branch: { result, status, rating } }: { branch: Branch }) {
  if (!result) return null;
  const winner = result === '1-0' ? 'White' : 'Black';
  return (
    <span class="verdict">
      {STATUS[status]}: <b>{result === '1/2-1/2' ? `+${points(rating / 2)} each` : `${winner} +${rating}`}</b>
    </span>
  );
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
    // Enter should now send the turn, not press whatever was clicked last.
    if (document.activeElement?.matches('button, summary')) (document.activeElement as HTMLElement).blur();
    const moves = movesBetween(shown, from, to);
    if (moves.length) composer.move(board, moves);
    else if (slot) composer.edit(undo(partOf(slot)));
    sound('move');
  };
  const needsMove = composer.active.value && slot && !slot.move;
  return (
    <section
      class={`pane ${pane.kind} ${needsMove ? 'needs-move' : ''}`}
      aria-label={`Board ${board}`}
      data-drop={slot && board}
    >
      <header>
        <span class="board-number">{board}</span>
        <ChipTray composer={composer} pane={pane} />
        {slot && <Standing composer={composer} slot={slot} />}
        {pane.kind === 'ended' && <Verdict branch={branch} />}
      </header>
      <div class="square">
        <Chessboard
          surface={shown}
          orientation={orientation}
          mover={playable ? session.state.value.to_move : undefined}
          arrows={slot && guideArrows(composer, slot)}
          onMove={onMove}
        />
        <BoardCover composer={composer} pane={pane} />
      </div>
      <footer>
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
