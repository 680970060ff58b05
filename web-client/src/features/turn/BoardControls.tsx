/** The bar under a board. */

import { t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { opposite, sideName } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { Stepper } from '../../lib/ui/Stepper';
import type { DraftEditor } from '../../state/draft/editor';
import { chipsToSplit, keepSecondMove, setSplitShare, undo } from '../../state/draft/edits';
import type { DraftBranch } from '../../state/draft/preview';
import { whyNotDraw, whyNotSelect, whyNotSplit } from '../../state/draft/whyNot';
import { MoveField } from './MoveField';
import { PassTo } from './Passing';

export function BoardControls({ editor, draftBranch }: { editor: DraftEditor; draftBranch: DraftBranch }) {
  const { board, branch } = draftBranch;
  const [context, canDraft] = [editor.context.value, editor.canDraft.value];
  // A proposal is checked against an empty draft, whatever the team's draft holds.
  const draft = canDraft ? editor.draft.value : {};
  const opponents = sideName(opposite(context.state.to_move));
  const prepare = (kind: 'split' | 'select') => () => (editor.proposalForm.value = { kind, board });
  const asProposal = (hint: string) => (canDraft ? hint : t`Proposes it to your team. ${hint}`);
  const points = branch.rating;
  const offer: MenuItem = draft.offer_draw?.includes(board)
    ? { text: t`Withdraw the draw offer`, run: () => editor.edit(undo({ kind: 'offer', board })) }
    : {
        text: t`Offer a draw with the move`,
        hint: asProposal(t`On a third repetition or the fiftieth quiet move, this claims it.`),
        run: () => editor.suggest({ kind: 'offer_draw', board }),
      };

  if (draftBranch.isChild) {
    if (!draft.split) return <span class="muted">{t`New, from board ${branch.board}`}</span>;
    const move = figurine(draft.split.move);
    const instead = { text: t`Play ${move} without branching`, run: () => editor.edit(keepSecondMove) };
    return (
      <>
        <span class="muted">{t`Chips`}</span>
        <Stepper
          label={t`chips for board ${board}`}
          value={draft.split.rating}
          min={1}
          max={chipsToSplit(context, draft, draft.split.board) - 1}
          onChange={rating => editor.edit(setSplitShare(rating))}
        />
        <Menu class="upward" label={t`More for board ${board}`} items={[instead, offer]} />
      </>
    );
  }

  const draw: MenuItem = {
    text: branch.draw_offer ? t`Accept draw` : t`Claim draw`,
    disabledReason: whyNotDraw(branch),
    run: () => editor.suggest({ kind: 'draw', board }),
  };
  const select: MenuItem = {
    text: t`Selection`,
    hint: t`${opponents} scores ${points}, and you play for the same chips again on your other boards.`,
    disabledReason: whyNotSelect(context, draft, board),
    run: canDraft ? () => editor.suggest({ kind: 'select', board, to: {} }) : prepare('select'),
  };
  const split = !canDraft && {
    text: t`Propose a Branching`,
    disabledReason: whyNotSplit(context, draft, board),
    run: prepare('split'),
  };
  const resign: MenuItem = {
    text: t`Resign this board`,
    hint: asProposal(t`${opponents} scores ${points}, and the chips are gone for good.`),
    run: () => editor.suggest({ kind: 'resign', board }),
  };
  const [nearest, other] = draw.disabledReason ? [select, draw] : [draw, select];
  return (
    <>
      <MoveField editor={editor} draftBranch={draftBranch} />
      <PassTo editor={editor} board={board} />
      <Button class={nearest === draw ? 'primary' : ''} disabledReason={nearest.disabledReason} onClick={nearest.run}>
        {nearest.text}
      </Button>
      <Menu class="upward" label={t`More for board ${board}`} items={[split, offer, other, resign]} />
    </>
  );
}
