/** What is laid over a board: a question, or a drafted exit. */

import { colour, opposite } from '../../lib/chess/sides';
import { points } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Branch } from '../../protocol';
import type { Composer } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import type { Exit, Pane } from '../../state/draft/preview';
import { Promotion } from '../board/Promotion';
import { Deal } from './ChipShares';
import '../board/cover.css';
import './BoardCover.css';

function Leaving({ composer, branch: { board, rating }, exit }: { composer: Composer; branch: Branch; exit: Exit }) {
  const { select } = composer.draft.value;
  const opponents = colour(opposite(composer.table.value.state.to_move));
  const mayChange = composer.editable.value && composer.drafts.value;
  const text = {
    select: `Giving up: ${opponents} scores ${rating}`,
    resign: `Resigning: ${opponents} scores ${rating}`,
    draw: `Drawing: ${points(rating / 2)} each`,
  };
  return (
    <div class="cover">
      <div class="card stack tight">
        <div class="row">
          <b>{text[exit]}</b>
          {mayChange && (
            <Button class="link" onClick={() => composer.edit(undo({ kind: exit, board }))}>
              Undo
            </Button>
          )}
        </div>
        {mayChange && exit === 'select' && select && <Deal select={select} onEdit={edit => composer.edit(edit)} />}
      </div>
    </div>
  );
}

export function BoardCover({ composer, pane }: { composer: Composer; pane: Pane }) {
  const { board, branch } = pane;
  const [promotion, chipFrom] = [composer.promotion.value, composer.chipFrom.value];
  if (pane.kind === 'ended') return null;
  if (pane.kind === 'leaving') return <Leaving composer={composer} branch={branch} exit={pane.exit} />;
  if (promotion?.board === board) {
    return (
      <Promotion
        side={composer.table.value.state.to_move}
        choices={promotion.choices}
        onChoose={chosen => (chosen.length ? composer.move(board, chosen) : composer.putDown())}
      />
    );
  }
  if (!chipFrom) return null;
  return (
    <button
      type="button"
      class={`cover ${chipFrom === board ? '' : 'takes-chip'}`}
      onClick={() => composer.touchChips(board)}
    >
      <span class="card">
        {chipFrom === board
          ? 'Choose the board that gets the chip, or tap here to keep it'
          : `Pass the chip to board ${board}`}
      </span>
    </button>
  );
}
