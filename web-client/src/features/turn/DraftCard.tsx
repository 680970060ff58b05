/** The team's turn: what this member can do about it now, the proposals, and the draft in words. */

import { plural, t } from '@lingui/core/macro';
import type { ConnectionState } from '../../lib/api/socket';
import { opposite, sideName } from '../../lib/chess/sides';
import { list } from '../../lib/text';
import { formatWait } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import { useNow } from '../../lib/ui/hooks';
import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { freeBoards } from '../../state/draft/preview';
import { isSlow } from '../../state/game/standing';
import type { TimelineEntry } from '../../state/game/timeline';
import { describeOperations } from '../../state/game/turnParts';
import { nameOf } from '../../state/room/people';
import { Adviser } from '../adviser/Adviser';
import { AutoSend, useSecondsToAutoSend } from './AutoSend';
import { BranchingOffer } from './BranchingOffer';
import { ChipShares } from './ChipShares';
import { Guide } from './Guide';
import { QuickPasses } from './Passing';
import { Proposals } from './Proposals';
import './DraftCard.css';

interface Props {
  editor: DraftEditor;
  small: boolean;
  /** The analysis boards are shown in place of the game's. */
  analysisOpen: boolean;
  timeline: TimelineEntry[];
}

/** Says what the team's decision is waiting for. */
function DecisionStatus({ editor }: { editor: DraftEditor }) {
  const { session } = editor;
  const room = session.roomToMove.value;
  const next = room?.sends_at ?? room?.blind_vote?.ends_at ?? room?.vote_closes_at ?? room?.vote_opens_at;
  const now = useNow(Boolean(next));
  const seconds = Math.max(0, Math.ceil(((next ?? 0) + (room?.offset ?? 0) - now) / 1000));
  const left = formatWait(seconds);
  const lead = nameOf(session.person(room?.lead ?? undefined));

  const autoSendIn = useSecondsToAutoSend(session);

  const text = () => {
    if (room?.rescue && ['offline', 'doubtful'].includes(session.connection.value))
      return <b class="error">{t`No connection. Your moves count only if it is back in time.`}</b>;
    if (room?.rescue?.times_out) return <b class="error">{t`Move now, or your team loses on time.`}</b>;
    if (room?.sends_at) return <b>{t`The draft goes in ${seconds} s.`}</b>;
    if (autoSendIn !== undefined && editor.mode.value !== 'vote')
      return <b>{t`The turn goes by itself in ${autoSendIn} s.`}</b>;
    if (room?.blind_vote) {
      const { voted, voters, ends_at } = room.blind_vote;
      return ends_at
        ? t`Blind vote: play your own choice. ${voted} of ${voters} done; shown in ${left}.`
        : t`Blind vote: play your own choice. ${voted} of ${voters} done.`;
    }
    if (room?.procedure.mode === 'vote') {
      if (!room.vote_closes_at) {
        if (room.vote_opens_at) return t`Discuss and propose. The vote opens in ${seconds} s.`;
        return editor.canSend.value
          ? t`Discuss and propose. You open the vote.`
          : t`Discuss and propose. ${lead} opens the vote.`;
      }
      if (seconds && isSlow(session.view.value.setup)) return t`The vote closes in ${left}, or when enough have voted.`;
      return seconds
        ? t`The vote closes in ${seconds} s.`
        : [t`The vote stays open.`, editor.cannotSend.value].join(' ');
    }
    if (room?.procedure.mode === 'boards') {
      const own = room.posts
        .filter(({ seats }) => seats.includes(session.me.value?.seat ?? -1))
        .map(({ board }) => board);
      const waiting = room.awaited.map(seat => session.person(seat));
      const [boards, who] = [list(own), waiting.length > 3 ? waiting.length : list(waiting.map(nameOf))];
      return [
        own.length > 1 ? t`You have boards ${boards}.` : t`You have board ${boards}.`,
        waiting.length ? t`Not ready: ${who}.` : editor.cannotSend.value,
      ].join(' ');
    }
    if (!editor.canSend.value && session.view.value.setup.adviser)
      return t`Play a move, or take one of the adviser’s below. ${lead} sends the turn.`;
    if (!editor.canSend.value) return t`Play a move to propose it. ${lead} sends the turn.`;
    return (
      editor.cannotSend.value ?? (room?.rescue ? t`Send it when you are ready.` : t`Nothing is played until you send.`)
    );
  };
  return <p class="muted">{text()}</p>;
}

const SENDING: Record<ConnectionState, string> = {
  online: t`Your turn is on its way.`,
  doubtful: t`Waiting for the server to answer.`,
  stalled: t`Will be sent when play goes on.`,
  connecting: t`Will be sent on connecting.`,
  offline: t`Will be sent on reconnecting.`,
  gone: t`Cannot be sent: the game is gone.`,
};

function Buttons({ editor, small, analysisOpen }: Props) {
  const { session } = editor;
  const [room, shown] = [session.roomToMove.value, editor.activePane.value?.board ?? 1];
  const next = editor.nextPendingBoard(shown);
  if (editor.sending.value) {
    return (
      <button type="button" class="button primary large" disabled>
        {t`Sending…`}
      </button>
    );
  }
  const ready = room?.ready.includes(session.me.value?.seat ?? -1);
  const inBoardsMode = editor.mode.value === 'boards';
  const goesOn = small && !analysisOpen && next && next !== shown;
  // In a vote the captain need not have voted everywhere to open it or to send.
  const acts = !goesOn || editor.mode.value === 'vote';
  const opens = editor.mode.value === 'vote' && !room?.vote_closes_at;
  return (
    <>
      {goesOn && (
        <Button class="large" icon="next" label={t`Next: board ${next}`} onClick={() => editor.selectBoard(next)}>
          {acts && editor.canSend.value ? `${next}` : t`Next: board ${next}`}
        </Button>
      )}
      {acts && inBoardsMode && (
        <Button
          class={`large ${ready ? '' : 'primary'}`}
          icon={ready ? 'check' : undefined}
          pressed={ready}
          onClick={() => editor.decide({ do: 'ready', ready: !ready })}
        >
          {t`Ready`}
        </Button>
      )}
      {acts && editor.canSend.value && opens && (
        <Button
          class="primary large"
          onClick={() => editor.decide({ do: editor.isBlind.value ? 'show_votes' : 'open_vote' })}
        >
          {editor.isBlind.value ? t`Show the votes` : t`Open the vote`}
        </Button>
      )}
      {acts && editor.canSend.value && !opens && (
        <Button
          class={`large ${inBoardsMode ? '' : 'primary'}`}
          disabledReason={editor.cannotSend.value}
          onClick={() => editor.send()}
        >
          {t`Send turn`}{' '}
          {!small && !analysisOpen && editor.sendsOnEnter.value && <kbd>{t({ message: 'Enter', context: 'key' })}</kbd>}
        </Button>
      )}
    </>
  );
}

export function DraftSummary({ editor }: { editor: DraftEditor }) {
  const { select } = editor.draft.value;
  const mayChange = editor.editable.value && editor.canDraft.value;
  // A Selection's chips are normally shared out on its board. They are shared out here if a new branch has taken that
  // board.
  const showsShares =
    mayChange && !editor.panes.value.some(pane => pane.kind === 'leaving' && pane.ending === 'select');
  const hasProposals = Boolean(editor.session.roomToMove.value?.proposals.length);
  return (
    <>
      {hasProposals && editor.parts.value.length > 0 && <h2 class="muted">{t`The team’s draft`}</h2>}
      <ul class="parts" aria-label={t`Your draft`}>
        {editor.parts.value.map(part => (
          <li key={`${part.kind} ${part.board}`} class={part.kind}>
            <span>{part.text}</span>
            {mayChange && <Button icon="close" label={t`Undo: ${part.text}`} onClick={() => editor.edit(undo(part))} />}
            {part.kind === 'select' && select && showsShares && (
              <ChipShares select={select} onEdit={edit => editor.edit(edit)} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function DraftCard(props: Props) {
  const { editor, small } = props;
  const { session } = editor;
  const { state, last_turn } = session.view.value;
  const room = session.roomToMove.value;
  const news = last_turn && describeOperations(last_turn, opposite(state.to_move), state.branches.at(-1)?.board);
  const free = freeBoards(
    editor.context.value,
    editor.panes.value.filter(({ kind }) => kind === 'live'),
  );
  const side = sideName(state.to_move);
  const standsIn = room?.lead === session.me.value?.seat && session.me.value?.role === 'member';
  return (
    <>
      <div class="row">
        <h1 class="grows">{session.solo ? t`${side} to move` : t`Your turn`}</h1>
        {!small && free.length > 0 && (
          <small class="muted">{plural(free.length, { one: '# free board', other: '# free boards' })}</small>
        )}
      </div>
      {standsIn && (
        <p class="warning" role="status">
          {t`Your captain is away, so you send the turns meanwhile.`}
        </p>
      )}
      {!small && <Guide editor={editor} />}
      <div class="send">
        {editor.sending.value ? (
          <p class="muted">{SENDING[session.connection.value]}</p>
        ) : (
          <DecisionStatus editor={editor} />
        )}
        <div class="row">
          <Buttons {...props} />
        </div>
      </div>
      {session.view.value.setup.adviser && <Adviser editor={editor} small={small} />}
      <QuickPasses editor={editor} timeline={props.timeline} />
      {room && room.proposals.length > 0 && (
        <div class="scrolls proposed">
          <Proposals editor={editor} room={room} />
        </div>
      )}
      {room && <BranchingOffer editor={editor} room={room} />}
      <div class="scrolls drafted">
        {news && <p class="muted news">{news}</p>}
        <DraftSummary editor={editor} />
        <AutoSend editor={editor} />
      </div>
    </>
  );
}
