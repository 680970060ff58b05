/** The bar under a board. */

import type { Composer } from '../draft/composer';
import { chipsToSplit, keepSecondMove, leave, offerDraw, shareSplit, undo } from '../draft/edits';
import type { Slot } from '../draft/preview';
import { whyNotDraw, whyNotSelect, whyNotSplit } from '../draft/reasons';
import { readTyped } from '../draft/typing';
import type { Session } from '../game/session';
import { colour, count, opposite, outcome } from '../game/words';
import type { Branch, Outcome } from '../protocol';
import { Button } from '../ui/Button';
import { confirmFirst } from '../ui/Dialog';
import { Menu, type MenuItem } from '../ui/Menu';
import { notify } from '../ui/notices';
import { Stepper } from '../ui/Stepper';
import { sound } from './cues';
import { moveFieldId, typeOn } from './keyboard';

interface Props {
  composer: Composer;
  slot: Slot;
}

/** A move is drafted as soon as it is unmistakable. Enter goes on to the next board, or sends the turn. */
function MoveField({ composer, slot: { board, branch, move } }: Props) {
  const take = (field: HTMLInputElement, finished: boolean): boolean => {
    // What is left of `Qh5+` once `Qh5` has been taken.
    field.value = field.value.replace(/^[\s+#!?]+/, '');
    if (!field.value) return true;
    const typed = readTyped(branch.fen, field.value);
    if (!finished && !(typed.kind === 'move' && typed.certain)) return false;
    if (typed.kind === 'error') {
      notify(typed.message);
      field.select();
      return false;
    }
    field.value = '';
    composer.move(board, typed.kind === 'move' ? [typed.move] : typed.choices);
    sound('move');
    return typed.kind === 'move';
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.repeat) return;
    event.preventDefault();
    if (!take(event.currentTarget as HTMLInputElement, true)) return;
    const next = composer.nextMissing(board);
    if (next) typeOn(composer, next);
    else composer.send();
  };

  const canBranch = !whyNotSplit(composer.table.value, composer.draft.value, board);
  return (
    <input
      id={moveFieldId(board)}
      aria-label={`Type a move on board ${board}`}
      placeholder={move ? (canBranch ? '2nd move: branch' : 'Change the move') : 'Type a move'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={event => take(event.currentTarget, false)}
      onKeyDown={onKeyDown}
    />
  );
}

export function BoardControls({ composer, slot }: Props) {
  const { board, branch } = slot;
  const [table, draft] = [composer.table.value, composer.draft.value];
  const opponents = colour(opposite(table.state.to_move));
  const offer: MenuItem = draft.offer_draw?.includes(board)
    ? { text: 'Withdraw the draw offer', run: () => composer.edit(undo({ kind: 'offer', board })) }
    : {
        text: 'Offer a draw with the move',
        hint: 'On a third repetition or the fiftieth quiet move, this claims it.',
        run: () => composer.edit(offerDraw(board)),
      };

  if (slot.isChild && draft.split) {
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
    run: () => composer.edit(leave(board, 'draw')),
  };
  const giveUp: MenuItem = {
    text: 'Give up',
    hint: `Selection: ${opponents} scores ${branch.rating}, and you deal the chips again.`,
    obstacle: whyNotSelect(table, draft, board),
    run: () => composer.edit(leave(board, 'select')),
  };
  const resign: MenuItem = {
    text: 'Resign this board',
    hint: `${opponents} scores ${branch.rating}, and the chips leave the game.`,
    run: () => composer.edit(leave(board, 'resign')),
  };
  const [nearest, other] = draw.obstacle ? [giveUp, draw] : [draw, giveUp];
  return (
    <>
      <MoveField composer={composer} slot={slot} />
      <Button class={nearest === draw ? 'primary' : ''} obstacle={nearest.obstacle} onClick={nearest.run}>
        {nearest.text}
      </Button>
      <Menu class="upward" label={`More for board ${board}`} items={[offer, other, resign]} />
    </>
  );
}

const RULINGS: [Outcome, string][] = [
  ['1-0', 'White wins'],
  ['1/2-1/2', 'Draw'],
  ['0-1', 'Black wins'],
];

export function Rulings({ session, branch: { id, board, rating } }: { session: Session; branch: Branch }) {
  const items = RULINGS.map(([result, text]) => ({
    text,
    run: () =>
      confirmFirst({
        title: `Rule ${outcome(result)} on board ${board}?`,
        text: `The branch ends, and its ${count(rating, 'chip')} will be scored.`,
        verb: text,
        run: () => session.act({ type: 'adjudicate', board, result, branch: id }),
      }),
  }));
  return <Menu class="upward" label={`Rule on board ${board}`} items={items} />;
}
