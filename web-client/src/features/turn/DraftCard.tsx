/** The team's turn: what this member can do about it now, the proposals, and the draft in words. */

import type { Link } from '../../lib/api/socket';
import { colour, opposite } from '../../lib/chess/sides';
import { list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { useNow } from '../../lib/ui/hooks';
import type { Composer } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { childBoard } from '../../state/draft/preview';
import { partsOf } from '../../state/game/turnParts';
import { nameOf } from '../../state/room/people';
import { Deal } from './ChipShares';
import { Guide } from './Guide';
import { Proposals } from './Proposals';
import './DraftCard.css';

const RESCUE_NOTICE_S = 20;

interface Props {
  composer: Composer;
  small: boolean;
  /** The analysis boards are in front of the game's. */
  studying: boolean;
}

/** Where the decision stands, and what it is waiting for. */
function Standing({ composer }: { composer: Composer }) {
  const { session } = composer;
  const room = session.deciding.value;
  const next = room?.sends_at ?? room?.vote_closes_at ?? room?.vote_opens_at;
  const now = useNow(Boolean(next));
  const seconds = Math.max(0, Math.ceil(((next ?? 0) + (room?.offset ?? 0) - now) / 1000));
  const lead = composer.leads.value ? 'You' : nameOf(session.person(room?.lead ?? undefined));
  const s = composer.leads.value ? '' : 's';

  const text = () => {
    if (room?.sends_at) return <b>The draft goes in {seconds} s.</b>;
    if (room?.procedure.mode === 'vote') {
      if (!room.vote_closes_at)
        return `Discuss and propose. ${room.vote_opens_at ? `The vote opens in ${seconds} s.` : `${lead} open${s} the vote.`}`;
      return seconds ? `The vote closes in ${seconds} s.` : `The vote stays open. ${composer.obstacle.value ?? ''}`;
    }
    if (room?.procedure.mode === 'boards') {
      const own = room.posts
        .filter(({ seats }) => seats.includes(session.me.value?.seat ?? -1))
        .map(({ board }) => board);
      const waiting = room.awaited.map(seat => session.person(seat));
      const rest = waiting.length
        ? `Not ready: ${waiting.length > 3 ? waiting.length : list(waiting.map(nameOf))}.`
        : composer.obstacle.value;
      return `You have board${own.length > 1 ? 's' : ''} ${list(own)}. ${rest ?? ''}`;
    }
    if (!composer.leads.value) return `Play a move to propose it. ${lead} sends the turn.`;
    return composer.obstacle.value ?? 'Nothing is played until you send.';
  };
  return <p class="muted">{text()}</p>;
}

/** Just before the flag, the turn that will go by itself. */
function Rescue({ composer }: { composer: Composer }) {
  const { session } = composer;
  const room = session.deciding.value;
  const now = useNow(Boolean(room?.rescue));
  const seconds = room?.rescue && Math.max(0, Math.ceil((room.rescue.at + room.offset - now) / 1000));
  if (!room?.rescue || (seconds ?? 0) > RESCUE_NOTICE_S) return null;
  const { turn } = room.rescue;
  return (
    <p class="request">
      <span>
        <b>In {seconds} s this goes, to beat the flag:</b>{' '}
        {partsOf(turn, room.side, childBoard(composer.table.value, turn))
          .map(part => part.text)
          .join('; ')}
        .
      </span>
    </p>
  );
}

const SENDING: Record<Link, string> = {
  online: 'Your turn is on its way.',
  stalled: 'Will be sent when play goes on.',
  connecting: 'Will be sent on connecting.',
  offline: 'Will be sent on reconnecting.',
};

function Buttons({ composer, small, studying }: Props) {
  const { session } = composer;
  const [room, shown] = [session.deciding.value, composer.focus.value?.board ?? 1];
  const next = composer.nextTodo(shown);
  if (composer.sending.value) {
    return (
      <button type="button" class="button primary large" disabled>
        Sending…
      </button>
    );
  }
  const ready = room?.ready.includes(session.me.value?.seat ?? -1);
  const inBoardsMode = composer.mode.value === 'boards';
  const goesOn = small && !studying && next && next !== shown;
  // In a vote the captain need not have voted everywhere to open it or to send.
  const acts = !goesOn || composer.mode.value === 'vote';
  const opens = composer.mode.value === 'vote' && !room?.vote_closes_at;
  return (
    <>
      {goesOn && (
        <Button class="large" icon="next" label={`Next: board ${next}`} onClick={() => composer.look(next)}>
          {acts && composer.leads.value ? `${next}` : `Next: board ${next}`}
        </Button>
      )}
      {acts && inBoardsMode && (
        <Button
          class={`large ${ready ? '' : 'primary'}`}
          icon={ready ? 'check' : undefined}
          pressed={ready}
          onClick={() => composer.decide({ do: 'ready', ready: !ready })}
        >
          Ready
        </Button>
      )}
      {acts && composer.leads.value && opens && (
        <Button class="primary large" onClick={() => composer.decide({ do: 'open_vote' })}>
          Open the vote
        </Button>
      )}
      {acts && composer.leads.value && !opens && (
        <Button
          class={`large ${inBoardsMode ? '' : 'primary'}`}
          obstacle={composer.obstacle.value}
          onClick={() => composer.send()}
        >
          Send turn {!small && !studying && composer.sendsOnEnter.value && <kbd>Enter</kbd>}
        </Button>
      )}
    </>
  );
}

export function DraftWords({ composer }: { composer: Composer }) {
  const { select } = composer.draft.value;
  const mayChange = composer.editable.value && composer.drafts.value;
  // The chips of a Selection are dealt on its board, unless a new branch has taken that over.
  const dealHere = mayChange && !composer.panes.value.some(pane => pane.kind === 'leaving' && pane.exit === 'select');
  const hasProposals = Boolean(composer.session.deciding.value?.proposals.length);
  return (
    <>
      {hasProposals && composer.parts.value.length > 0 && <h2 class="muted">The team’s draft</h2>}
      <ul class="parts" aria-label="Your draft">
        {composer.parts.value.map(part => (
          <li key={`${part.kind} ${part.board}`} class={part.kind}>
            <span>{part.text}</span>
            {mayChange && (
              <Button icon="close" label={`Undo: ${part.text}`} onClick={() => composer.edit(undo(part))} />
            )}
            {part.kind === 'select' && select && dealHere && (
              <Deal select={select} onEdit={edit => composer.edit(edit)} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function DraftCard(props: Props) {
  const { composer, small } = props;
  const { session } = composer;
  const { state, last_turn } = session.view.value;
  const room = session.deciding.value;
  const news =
    last_turn &&
    partsOf(last_turn, opposite(state.to_move), state.branches.at(-1)?.board).flatMap(part =>
      part.kind === 'move' ? [] : [`${colour(opposite(state.to_move))}: ${part.text}`],
    );
  const standsIn = room?.lead === session.me.value?.seat && session.me.value?.role === 'member';
  return (
    <>
      <h1>{session.alone ? `${colour(state.to_move)} to move` : 'Your turn'}</h1>
      {standsIn && (
        <p class="warning" role="status">
          Your captain is away, so you send the turns meanwhile.
        </p>
      )}
      {!small && <Guide composer={composer} />}
      <div class="send">
        {composer.sending.value ? <p class="muted">{SENDING[session.link.value]}</p> : <Standing composer={composer} />}
        <div class="row">
          <Buttons {...props} />
        </div>
      </div>
      <Rescue composer={composer} />
      {room && room.proposals.length > 0 && (
        <div class="scrolls proposed">
          <Proposals composer={composer} room={room} />
        </div>
      )}
      <div class="scrolls drafted">
        {composer.parts.value.length === 0 &&
          news?.map(line => (
            <p key={line} class="muted">
              {line}.
            </p>
          ))}
        <DraftWords composer={composer} />
      </div>
    </>
  );
}
