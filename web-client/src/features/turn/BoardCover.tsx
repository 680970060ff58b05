/** What covers a board: the promotion choice, the target of a Pass, or a drafted ending. */

import { plural, t } from '@lingui/core/macro';
import { opposite, sideName } from '../../lib/chess/sides';
import { formatPoints, list } from '../../lib/text';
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
  const [boards, half] = [list(others), formatPoints(rating / 2)];
  const text = {
    select: t`Selection: ${opponents} scores ${rating}`,
    resign: t`Resigning: ${opponents} scores ${rating}`,
    draw: t`Drawing: ${half} each`,
  };
  return (
    <div class="cover">
      <div class="card stack tight">
        <div class="row">
          <b>{text[ending]}</b>
          {mayChange && (
            <Button class="link" onClick={() => editor.edit(undo({ kind: ending, board }))}>
              {t`Undo`}
            </Button>
          )}
        </div>
        {ending === 'select' && (
          <small>
            {others.length > 1
              ? t`You play for its ${plural(rating, { one: '# chip', other: '# chips' })} again, on boards ${boards}.`
              : t`You play for its ${plural(rating, { one: '# chip', other: '# chips' })} again, on board ${boards}.`}
          </small>
        )}
        {ending === 'resign' && <small>{t`Its chips leave the game.`}</small>}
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
          ? t`Choose the board that gets the chip, or tap here to keep it`
          : t`Pass the chip to board ${board}`}
      </span>
    </button>
  );
}
