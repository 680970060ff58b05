import { plural, t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import { withParts } from '../../lib/ui/withParts';
import type { RoomView } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { chipsToSplit } from '../../state/draft/edits';
import './BranchingOffer.css';

/** Offers to play both of two competing moves. It goes under the proposals, so that its coming moves none of them. */
export function BranchingOffer({ editor, room }: { editor: DraftEditor; room: RoomView }) {
  const isAnswered = (board: number) =>
    !editor.canDraft.value && room.proposals.some(({ idea }) => idea.kind === 'split' && idea.board === board);
  const offers = room.branchings.flatMap(idea => (idea.kind === 'split' && !isAnswered(idea.board) ? [idea] : []));
  // A turn may have one Branching, so the one with the most chips is offered.
  const [idea] = offers.sort((a, b) => b.rating - a.rating);
  if (!idea || !editor.editable.value || editor.draft.value.split) return null;
  const { board, rating: secondChips } = idea;
  const firstChips = chipsToSplit(editor.context.value, editor.draft.value, board) - secondChips;
  return (
    <div class="branching-offer">
      <span>
        {withParts(
          { first: <b>{figurine(idea.first)}</b>, second: <b>{figurine(idea.second)}</b> },
          ({ first, second }) =>
            t`Board ${board} is split. Play both: ${first} with ${plural(firstChips, { one: '# chip', other: '# chips' })}, ${second} with ${secondChips}?`,
        )}
      </span>
      <Button class="primary" icon="branch" label={t`Branch board ${board}`} onClick={() => editor.suggest(idea)}>
        {editor.canDraft.value
          ? t({ message: 'Branch', context: 'verb' })
          : editor.mode.value === 'vote'
            ? t`Vote for it`
            : t`Propose`}
      </Button>
    </div>
  );
}
