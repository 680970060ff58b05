import { surface } from '../../lib/chess/boardDisplay';
import { count } from '../../lib/text';
import { Icon } from '../../lib/ui/Icon';
import type { Side } from '../../protocol';
import type { Composer } from '../../state/draft/editor';
import type { Pane } from '../../state/draft/preview';
import { outcome } from '../../state/game/text';
import { Chips } from '../board/Chips';
import { Diagram } from '../board/Diagram';
import { Watchers } from '../room/Avatar';
import '../board/thumbnails.css';

interface Props {
  composer: Composer;
  orientation: Side;
}

function Thumbnail({ composer, orientation, pane }: Props & { pane: Pane }) {
  const { board, branch } = pane;
  const live = pane.kind === 'live' ? pane : undefined;
  const needsMove = composer.todo.value.includes(board);
  const takesChip = live && composer.chipFrom.value && composer.chipFrom.value !== board;
  const label = takesChip
    ? `Pass the chip to board ${board}`
    : `Board ${board}, ${live ? count(live.rating, 'chip') : 'ended'}${needsMove ? ', needs a move' : ''}`;
  return (
    <button
      type="button"
      class={`thumbnail ${pane.kind} ${needsMove ? 'needs-move' : ''} ${takesChip ? 'takes-chip' : ''}`}
      aria-label={label}
      aria-pressed={composer.focus.value?.board === board}
      data-drop={live && board}
      onClick={() => (takesChip ? composer.touchChips(board) : composer.look(board))}
    >
      <span class="caption" data-chips={board}>
        <span class="board-number">{board}</span>
        {live ? <Chips rating={live.rating} most={1} /> : <small>{branch.result && outcome(branch.result)}</small>}
      </span>
      <Diagram fen={surface(branch.fen, null, live?.move, false).fen} orientation={orientation} />
      <Watchers session={composer.session} side={composer.session.team.value} board={board} />
      {composer.editable.value && pane.kind !== 'ended' && (needsMove || !live || live.move) && (
        <span class="mark">{needsMove ? branch.draw_offer ? '½' : '?' : <Icon name="check" />}</span>
      )}
    </button>
  );
}

export const Thumbnails = (props: Props) => (
  <nav class="thumbnails" aria-label="All boards">
    {Array.from({ length: props.composer.table.value.boards }, (_, i) => {
      const pane = props.composer.panes.value.find(({ board }) => board === i + 1);
      return pane ? (
        <Thumbnail key={i} {...props} pane={pane} />
      ) : (
        <span key={i} class="thumbnail">
          <span class="caption">
            <span class="board-number free">{i + 1}</span>
          </span>
          <span class="vacant">free</span>
        </span>
      );
    })}
  </nav>
);
