import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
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
  const chips = chipsToSplit(editor.context.value, editor.draft.value, idea.board);
  return (
    <div class="branching-offer">
      <span>
        Board {idea.board} is split. Play both: <b>{idea.first}</b> with {count(chips - idea.rating, 'chip')},{' '}
        <b>{idea.second}</b> with {idea.rating}?
      </span>
      <Button class="primary" icon="branch" label={`Branch board ${idea.board}`} onClick={() => editor.suggest(idea)}>
        {editor.canDraft.value ? 'Branch' : editor.mode.value === 'vote' ? 'Vote for it' : 'Propose'}
      </Button>
    </div>
  );
}
