/** The bar under a board. */

import { colour, opposite } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { Stepper } from '../../lib/ui/Stepper';
import type { Composer } from '../../state/draft/editor';
import { chipsToSplit, keepSecondMove, shareSplit, undo } from '../../state/draft/edits';
import type { Slot } from '../../state/draft/preview';
import { whyNotDraw, whyNotSelect, whyNotSplit } from '../../state/draft/whyNot';
import { MoveField } from './MoveField';

export function BoardControls({ composer, slot }: { composer: Composer; slot: Slot }) {
  const { board, branch } = slot;
  const [table, drafts] = [composer.table.value, composer.drafts.value];
  // A proposal is weighed on its own, whatever the draft has in it now.
  const draft = drafts ? composer.draft.value : {};
  const opponents = colour(opposite(table.state.to_move));
  const prepare = (kind: 'split' | 'select') => () => (composer.preparing.value = { kind, board });
  const proposal = drafts ? '' : 'Proposes it to your team. ';
  const offer: MenuItem = draft.offer_draw?.includes(board)
    ? { text: 'Withdraw the draw offer', run: () => composer.edit(undo({ kind: 'offer', board })) }
    : {
        text: 'Offer a draw with the move',
        hint: `${proposal}On a third repetition or the fiftieth quiet move, this claims it.`,
        run: () => composer.suggest({ kind: 'offer_draw', board }),
      };

  if (slot.isChild) {
    if (!draft.split) return <span class="muted">New, from board {branch.board}</span>;
    const instead = { text: `Play ${draft.split.move} without branching`, run: () => composer.edit(keepSecondMove) };
    return (
      <>
        <span class="muted">Chips</span>
        <Stepper
          label={`chips for board ${board}`}
          value={draft.split.rating}
          min={1}
          max={chipsToSplit(table, draft, draft.split.board) - 1}
          onChange={rating => composer.edit(shareSplit(rating))}
        />
        <Menu class="upward" label={`More for board ${board}`} items={[instead, offer]} />
      </>
    );
  }

  const draw: MenuItem = {
    text: branch.draw_offer ? 'Accept draw' : 'Claim draw',
    obstacle: whyNotDraw(branch),
    run: () => composer.suggest({ kind: 'draw', board }),
  };
  const giveUp: MenuItem = {
    text: 'Give up',
    hint: `Selection: ${opponents} scores ${branch.rating}, and you deal the chips again.`,
    obstacle: whyNotSelect(table, draft, board),
    run: drafts ? () => composer.suggest({ kind: 'select', board, to: {} }) : prepare('select'),
  };
  const split = !drafts && {
    text: 'Propose a Branching',
    obstacle: whyNotSplit(table, draft, board),
    run: prepare('split'),
  };
  const resign: MenuItem = {
    text: 'Resign this board',
    hint: `${proposal}${opponents} scores ${branch.rating}, and the chips leave the game.`,
    run: () => composer.suggest({ kind: 'resign', board }),
  };
  const [nearest, other] = draw.obstacle ? [giveUp, draw] : [draw, giveUp];
  return (
    <>
      <MoveField composer={composer} slot={slot} />
      <Button class={nearest === draw ? 'primary' : ''} obstacle={nearest.obstacle} onClick={nearest.run}>
        {nearest.text}
      </Button>
      <Menu class="upward" label={`More for board ${board}`} items={[split, offer, other, resign]} />
    </>
  );
}
