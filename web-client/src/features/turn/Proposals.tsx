import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import type { Proposal, RoomView } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { boardOf, describeIdea, isInDraft, keyOf, sortProposals } from '../../state/room/ideas';
import { nameOf } from '../../state/room/people';
import { Reason } from './Reason';
import './Proposals.css';

/** How many of a proposal's voters are named. */
const MAX_NAMED_VOTERS = 4;

interface Props {
  editor: DraftEditor;
  room: RoomView;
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
  const name = board
    ? t({ message: `${text} on board ${board}`, comment: 'A proposal, and the board that it is for.' })
    : text;
  return (
    <li class={drafted ? 'in-draft' : ''} aria-label={name}>
      {board && <span class="board-number">{board}</span>}
      <div class="grows">
        <b>{text}</b>{' '}
        <span class="muted" title={voters.join(', ')}>
          {voters.slice(0, MAX_NAMED_VOTERS).join(', ')}
          {voters.length > MAX_NAMED_VOTERS && ` +${voters.length - MAX_NAMED_VOTERS}`}
        </span>{' '}
        {drafted && <span class="tag">{t`in the draft`}</span>}{' '}
        <Reason editor={editor} proposal={proposal} mine={by === seat && voted && !editor.isBlind.value} />
      </div>
      {mayUse && !drafted && idea.kind !== 'resign_game' && (
        <Button
          label={t({ message: `Use ${name}`, comment: 'The name is a whole proposal, and cannot be inflected.' })}
          onClick={() => editor.suggest(idea)}
        >
          {t`Use`}
        </Button>
      )}
      <Button
        icon="vote"
        label={t({ message: `Vote for ${name}`, comment: 'The name is a whole proposal, and cannot be inflected.' })}
        pressed={voted}
        disabledReason={takesPart ? undefined : t`Only the team votes.`}
        onClick={() => editor.decide({ do: voted ? 'withdraw' : 'propose', idea })}
      >
        {editor.isBlind.value
          ? '?'
          : room.procedure.mode === 'vote' && needed
            ? `${votes.length}/${needed}`
            : `${votes.length}`}
      </Button>
    </li>
  );
}

export const Proposals = ({ editor, room }: Props) => (
  <ul class="proposals" aria-label={t`Proposals`}>
    {sortProposals(room.proposals).map(proposal => (
      <Row key={keyOf(proposal.idea)} editor={editor} room={room} proposal={proposal} />
    ))}
  </ul>
);
