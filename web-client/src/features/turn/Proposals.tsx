import { useState } from 'preact/hooks';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Idea, Proposal, RoomView } from '../../protocol';
import type { Composer } from '../../state/draft/editor';
import { boardOf, describe, inOrder, isIn, keyOf } from '../../state/room/ideas';
import { nameOf } from '../../state/room/people';
import './Proposals.css';

/** How many of a proposal's voters are named. */
const NAMED = 4;

interface Props {
  composer: Composer;
  room: RoomView;
}

/** Disagreement becomes a branch. */
function BranchingOffer({ composer, idea }: { composer: Composer; idea: Extract<Idea, { kind: 'split' }> }) {
  const chips =
    composer.table.value.state.branches.find(({ board, status }) => board === idea.board && status === 'live')
      ?.rating ?? 0;
  return (
    <div class="branching-offer">
      <span>
        Board {idea.board} is split. Play both: <b>{idea.first}</b> with {count(chips - idea.rating, 'chip')},{' '}
        <b>{idea.second}</b> with {idea.rating}?
      </span>
      <Button class="primary" icon="branch" label={`Branch board ${idea.board}`} onClick={() => composer.suggest(idea)}>
        {composer.drafts.value ? 'Branch' : composer.mode.value === 'vote' ? 'Vote for it' : 'Propose'}
      </Button>
    </div>
  );
}

function Reason({
  composer,
  proposal: { idea, reason },
  mine,
}: {
  composer: Composer;
  proposal: Proposal;
  mine: boolean;
}) {
  const [writing, setWriting] = useState(false);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const { value } = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    if (await composer.decide({ do: 'propose', idea, reason: value })) setWriting(false);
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

function Row({ composer, room, proposal }: Props & { proposal: Proposal }) {
  const { session } = composer;
  const { idea, votes, by } = proposal;
  const [seat, board, text] = [session.me.value?.seat ?? -1, boardOf(idea), describe(idea)];
  const [voted, drafted] = [votes.includes(seat), isIn(composer.draft.value, idea)];
  const takesPart = session.team.value === room.side;
  const mayUse =
    composer.editable.value && (composer.drafts.value || (idea.kind === 'move' && composer.draftsMoveOn(idea.board)));
  const needed = idea.kind === 'move' ? 0 : idea.kind.startsWith('resign') ? room.two_thirds : room.majority;
  const voters = votes.map(voter => nameOf(session.person(voter)));
  const name = board ? `${text} on board ${board}` : text;
  return (
    <li class={drafted ? 'in-draft' : ''} aria-label={name}>
      {board && <span class="board-number">{board}</span>}
      <div class="grows">
        <b>{text}</b>{' '}
        <span class="muted" title={voters.join(', ')}>
          {voters.slice(0, NAMED).join(', ')}
          {voters.length > NAMED && ` +${voters.length - NAMED}`}
        </span>{' '}
        {drafted && <span class="tag">in the draft</span>}{' '}
        <Reason composer={composer} proposal={proposal} mine={by === seat && voted} />
      </div>
      {mayUse && !drafted && idea.kind !== 'resign_game' && (
        <Button label={`Use ${name}`} onClick={() => composer.suggest(idea)}>
          Use
        </Button>
      )}
      <Button
        icon="vote"
        label={`Vote for ${name}`}
        pressed={voted}
        obstacle={takesPart ? undefined : 'Only the team votes.'}
        onClick={() => composer.decide({ do: voted ? 'withdraw' : 'propose', idea })}
      >
        {room.procedure.mode === 'vote' && needed ? `${votes.length}/${needed}` : `${votes.length}`}
      </Button>
    </li>
  );
}

export function Proposals({ composer, room }: Props) {
  const proposed = room.proposals.map(({ idea }) => idea);
  const answered = (board: number) =>
    !composer.drafts.value && proposed.some(idea => idea.kind === 'split' && idea.board === board);
  const offers = room.branchings.flatMap(idea => (idea.kind === 'split' && !answered(idea.board) ? [idea] : []));
  // A turn has room for one Branching, so the offer is the one with the most chips in dispute.
  const [offer] =
    composer.editable.value && !composer.draft.value.split ? offers.sort((a, b) => b.rating - a.rating) : [];
  return (
    <>
      {offer && <BranchingOffer composer={composer} idea={offer} />}
      <ul class="proposals" aria-label="Proposals">
        {inOrder(room.proposals).map(proposal => (
          <Row key={keyOf(proposal.idea)} composer={composer} room={room} proposal={proposal} />
        ))}
      </ul>
    </>
  );
}
