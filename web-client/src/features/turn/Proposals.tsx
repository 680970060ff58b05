import { useState } from 'preact/hooks';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Idea, Proposal, RoomView } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { boardOf, describeIdea, isInDraft, keyOf, sortProposals } from '../../state/room/ideas';
import { nameOf } from '../../state/room/people';
import './Proposals.css';

/** How many of a proposal's voters are named. */
const MAX_NAMED_VOTERS = 4;

interface Props {
  editor: DraftEditor;
  room: RoomView;
}

/** Offers to play both of two competing moves, as a Branching. */
function BranchingOffer({ editor, idea }: { editor: DraftEditor; idea: Extract<Idea, { kind: 'split' }> }) {
  const chips =
    editor.context.value.state.branches.find(({ board, status }) => board === idea.board && status === 'live')
      ?.rating ?? 0;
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

function Reason({
  editor,
  proposal: { idea, reason },
  mine,
}: {
  editor: DraftEditor;
  proposal: Proposal;
  mine: boolean;
}) {
  const [writing, setWriting] = useState(false);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const { value } = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    if (await editor.decide({ do: 'propose', idea, reason: value })) setWriting(false);
  };
  if (writing && mine) {
    return (
      <form onSubmit={submit}>
        <input
          aria-label="Your reason"
          placeholder="Why? Press Enter"
          maxLength={200}
          enterKeyHint="done"
          ref={field => field?.focus()}
        />
      </form>
    );
  }
  if (reason) return <q>{reason}</q>;
  return mine ? (
    <button type="button" class="add-reason" onClick={() => setWriting(true)}>
      add a reason
    </button>
  ) : null;
}

function Row({ editor, room, proposal }: Props & { proposal: Proposal }) {
  const { session } = editor;
  const { idea, votes, by } = proposal;
  const [seat, board, text] = [session.me.value?.seat ?? -1, boardOf(idea), describeIdea(idea)];
  const [voted, drafted] = [votes.includes(seat), isInDraft(editor.draft.value, idea)];
  const takesPart = session.team.value === room.side;
  const mayUse =
    editor.editable.value && (editor.canDraft.value || (idea.kind === 'move' && editor.draftsMoveOn(idea.board)));
  const needed = idea.kind === 'move' ? 0 : idea.kind.startsWith('resign') ? room.two_thirds : room.majority;
  const voters = votes.map(voter => nameOf(session.person(voter)));
  const name = board ? `${text} on board ${board}` : text;
  return (
    <li class={drafted ? 'in-draft' : ''} aria-label={name}>
      {board && <span class="board-number">{board}</span>}
      <div class="grows">
        <b>{text}</b>{' '}
        <span class="muted" title={voters.join(', ')}>
          {voters.slice(0, MAX_NAMED_VOTERS).join(', ')}
          {voters.length > MAX_NAMED_VOTERS && ` +${voters.length - MAX_NAMED_VOTERS}`}
        </span>{' '}
        {drafted && <span class="tag">in the draft</span>}{' '}
        <Reason editor={editor} proposal={proposal} mine={by === seat && voted} />
      </div>
      {mayUse && !drafted && idea.kind !== 'resign_game' && (
        <Button label={`Use ${name}`} onClick={() => editor.suggest(idea)}>
          Use
        </Button>
      )}
      <Button
        icon="vote"
        label={`Vote for ${name}`}
        pressed={voted}
        disabledReason={takesPart ? undefined : 'Only the team votes.'}
        onClick={() => editor.decide({ do: voted ? 'withdraw' : 'propose', idea })}
      >
        {room.procedure.mode === 'vote' && needed ? `${votes.length}/${needed}` : `${votes.length}`}
      </Button>
    </li>
  );
}

export function Proposals({ editor, room }: Props) {
  const proposed = room.proposals.map(({ idea }) => idea);
  const answered = (board: number) =>
    !editor.canDraft.value && proposed.some(idea => idea.kind === 'split' && idea.board === board);
  const offers = room.branchings.flatMap(idea => (idea.kind === 'split' && !answered(idea.board) ? [idea] : []));
  // A turn may have one Branching, so the one with the most chips is offered.
  const [offer] = editor.editable.value && !editor.draft.value.split ? offers.sort((a, b) => b.rating - a.rating) : [];
  return (
    <>
      {offer && <BranchingOffer editor={editor} idea={offer} />}
      <ul class="proposals" aria-label="Proposals">
        {sortProposals(room.proposals).map(proposal => (
          <Row key={keyOf(proposal.idea)} editor={editor} room={room} proposal={proposal} />
        ))}
      </ul>
    </>
  );
}
