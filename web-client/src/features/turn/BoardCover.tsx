/** What covers a board: the promotion choice, the target of a Pass, or a drafted ending. */

import { opposite, sideName } from '../../lib/chess/sides';
import { count, formatPoints, list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Branch } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import type { Ending, Pane } from '../../state/draft/preview';
import { Promotion } from '../board/Promotion';
import { ChipShares } from './ChipShares';
import '../board/cover.css';
import './BoardCover.css';

function DraftedEnding({
  editor,
  branch: { board, rating },
  ending,
}: {
  editor: DraftEditor;
  branch: Branch;
  ending: Ending;
}) {
  const { select } = editor.draft.value;
  const opponents = sideName(opposite(editor.context.value.state.to_move));
  const mayChange = editor.editable.value && editor.canDraft.value;
  const others = Object.keys(select?.to ?? {});
  const text = {
    select: `Selection: ${opponents} scores ${rating}`,
    resign: `Resigning: ${opponents} scores ${rating}`,
    draw: `Drawing: ${formatPoints(rating / 2)} each`,
  };
  return (
    <div class="cover">
      <div class="card stack tight">
        <div class="row">
          <b>{text[ending]}</b>
          {mayChange && (
            <Button class="link" onClick={() => editor.edit(undo({ kind: ending, board }))}>
              Undo
            </Button>
          )}
        </div>
        {ending === 'select' && (
          <small>
            You play for its {count(rating, 'chip')} again, on board{others.length > 1 ? 's' : ''} {list(others)}.
          </small>
        )}
        {ending === 'resign' && <small>Its chips leave the game.</small>}
        {mayChange && ending === 'select' && select && (
          <ChipShares select={select} onEdit={edit => editor.edit(edit)} />
        )}
      </div>
    </div>
  );
}

export function BoardCover({ editor, pane }: { editor: DraftEditor; pane: Pane }) {
  const { board, branch } = pane;
  const [promotion, chipFrom] = [editor.promotion.value, editor.chipFrom.value];
  if (pane.kind === 'ended') return null;
  if (pane.kind === 'leaving') return <DraftedEnding editor={editor} branch={branch} ending={pane.ending} />;
  if (promotion?.board === board) {
    return (
      <Promotion
        side={editor.context.value.state.to_move}
        choices={promotion.choices}
        onChoose={chosen => (chosen.length ? editor.move(board, chosen) : editor.cancelPending())}
      />
    );
  }
  if (!chipFrom) return null;
  return (
    <button
      type="button"
      class={`cover ${chipFrom === board ? '' : 'takes-chip'}`}
      onClick={() => editor.pressChips(board)}
    >
      <span class="card">
        {chipFrom === board
          ? 'Choose the board that gets the chip, or tap here to keep it'
          : `Pass the chip to board ${board}`}
      </span>
    </button>
  );
}
