import { plural, t } from '@lingui/core/macro';
import { boardDisplay } from '../../lib/chess/boardDisplay';
import { Icon } from '../../lib/ui/Icon';
import type { Side, State, Turn } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import type { Pane } from '../../state/draft/preview';
import { formatOutcome } from '../../state/game/text';
import { Chips } from '../board/Chips';
import { Diagram } from '../board/Diagram';
import { Watchers } from '../room/Avatar';
import '../board/thumbnails.css';

interface Props {
  editor: DraftEditor;
  orientation: Side;
  panes: Pane[];
  /** The board that is large. */
  shown?: number;
  /** Set while the panes are those of an earlier turn. */
  past?: State;
}

/** What the Pass of a turn has done to a board's chips. */
function passedSign(turn: Turn | null, board: number): string | undefined {
  if (turn?.pass?.from === board) return '−1';
  return turn?.pass?.to === board ? '+1' : undefined;
}

function describePane(pane: Pane, needsMove: boolean): string {
  const { board } = pane;
  if (pane.kind !== 'live') return t`Board ${board}, ended`;
  const chips = pane.rating;
  return needsMove
    ? t`Board ${board}, ${plural(chips, { one: '# chip', other: '# chips' })}, needs a move`
    : t`Board ${board}, ${plural(chips, { one: '# chip', other: '# chips' })}`;
}

function Thumbnail({ editor, orientation, pane, shown, past }: Props & { pane: Pane }) {
  const { board, branch } = pane;
  const live = pane.kind === 'live' ? pane : undefined;
  const needsMove = !past && editor.pendingBoards.value.includes(board);
  const passed = live && !past && passedSign(editor.session.view.value.last_turn, board);
  const takesChip = live && !past && editor.chipFrom.value && editor.chipFrom.value !== board;
  const label = takesChip ? t`Pass the chip to board ${board}` : describePane(pane, needsMove);
  return (
    <button
      type="button"
      class={`thumbnail ${pane.kind} ${needsMove ? 'needs-move' : ''} ${takesChip ? 'takes-chip' : ''}`}
      aria-label={label}
      aria-pressed={shown === board}
      data-repeats
      data-drop={live && board}
      onClick={() => (takesChip ? editor.pressChips(board) : editor.selectBoard(board))}
    >
      <span class="caption" data-chips={board}>
        <span class="board-number">{board}</span>
        {live ? (
          <Chips rating={live.rating} most={1} />
        ) : (
          <small>{branch.result && formatOutcome(branch.result)}</small>
        )}
      </span>
      <Diagram fen={boardDisplay(branch.fen, null, live?.move, false).fen} orientation={orientation} />
      <Watchers session={editor.session} side={editor.session.team.value} board={board} />
      {passed && <span class="passed">{passed}</span>}
      {!past && editor.editable.value && pane.kind !== 'ended' && (needsMove || !live || live.move) && (
        <span class="mark">{needsMove ? branch.draw_offer ? '½' : '?' : <Icon name="check" />}</span>
      )}
    </button>
  );
}

export const Thumbnails = (props: Props) => (
  <nav class="thumbnails" aria-label={t`All boards`}>
    {Array.from({ length: props.editor.context.value.boards }, (_, i) => {
      const pane = props.panes.find(({ board }) => board === i + 1);
      return pane ? (
        <Thumbnail key={i} {...props} pane={pane} />
      ) : (
        <span key={i} class="thumbnail">
          <span class="caption">
            <span class="board-number free">{i + 1}</span>
          </span>
          <span class="vacant">{t({ message: 'free', context: 'board' })}</span>
        </span>
      );
    })}
  </nav>
);
