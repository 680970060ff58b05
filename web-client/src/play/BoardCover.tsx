/** What is laid over a board: a question, or a drafted exit. */

import { roleToChar } from 'chessops/util';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Legal } from '../draft/chess';
import type { Composer } from '../draft/composer';
import { deal, undo } from '../draft/edits';
import type { Exit, Pane } from '../draft/preview';
import { colour, opposite, points } from '../game/words';
import type { Branch, Select } from '../protocol';
import { Button } from '../ui/Button';
import { PieceImage } from '../ui/Diagram';
import { useKeys } from '../ui/hooks';
import { Stepper } from '../ui/Stepper';

function Promotion({ composer, board, choices }: { composer: Composer; board: number; choices: Legal[] }) {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => group.current?.querySelector('button')?.focus(), []);
  useKeys(event => {
    const chosen = choices.find(({ promotion }) => promotion && roleToChar(promotion) === event.key.toLowerCase());
    if (!chosen || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    composer.move(board, [chosen]);
  });
  return (
    <div class="cover">
      <fieldset class="promotion cg-wrap" ref={group} aria-label="Promote to which piece?">
        {choices.map(move => (
          <button key={move.san} type="button" aria-label={move.promotion} onClick={() => composer.move(board, [move])}>
            <PieceImage color={composer.table.value.state.to_move} role={move.promotion ?? 'queen'} />
          </button>
        ))}
      </fieldset>
      <Button onClick={() => composer.putDown()}>Cancel</Button>
    </div>
  );
}

/** Shares out the chips of a Selection. */
export function Deal({ composer, select }: { composer: Composer; select: Select }) {
  const shares = Object.entries(select.to);
  const total = shares.reduce((sum, [, chips]) => sum + chips, 0);
  if (shares.length < 2) return null;
  return (
    <div class="deal">
      {shares.map(([board, chips]) => (
        <div key={board} class="row">
          <span class="board-number">{board}</span>
          <Stepper
            label={`chips for board ${board}`}
            value={chips}
            min={0}
            max={total}
            onChange={n => composer.edit(deal(Number(board), n))}
          />
          <b>+{chips}</b>
        </div>
      ))}
    </div>
  );
}

function Leaving({ composer, branch: { board, rating }, exit }: { composer: Composer; branch: Branch; exit: Exit }) {
  const { select } = composer.draft.value;
  const opponents = colour(opposite(composer.table.value.state.to_move));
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
          <Button class="link" onClick={() => composer.edit(undo({ kind: exit, board }))}>
            Undo
          </Button>
        </div>
        {exit === 'select' && select && <Deal composer={composer} select={select} />}
      </div>
    </div>
  );
}

export function BoardCover({ composer, pane }: { composer: Composer; pane: Pane }) {
  const { board, branch } = pane;
  const [promotion, chipFrom] = [composer.promotion.value, composer.chipFrom.value];
  if (pane.kind === 'ended') return null;
  if (pane.kind === 'leaving') return <Leaving composer={composer} branch={branch} exit={pane.exit} />;
  if (promotion?.board === board) return <Promotion composer={composer} {...promotion} />;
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
