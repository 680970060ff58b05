/** The round being played: every game's progress and health, problems first. */

import { useState } from 'preact/hooks';
import { SIDES } from '../../lib/chess/sides';
import { confirmFirst, REASON } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { count, points } from '../../lib/text';
import { local, when } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import type { RoundView } from '../../protocol';
import { seatWith } from '../../state/credentials/events';
import type { Office } from '../../state/event/admin';
import { clockFace } from '../../state/game/text';
import { ANNOUNCEMENT } from '../arbiter/rulings';
import { hasEnded, type Row, rowsOf } from './gameRows';
import { Suggestions } from './Suggestions';
import '../event/LiveGrid.css';
import './ControlRoom.css';

function GameRow({ office, row: { table, names, game, troubles } }: { office: Office; row: Row }) {
  const { id, phase, clock } = game;
  const enter = () => {
    seatWith(id, office.token, 'arbiter');
    navigate(`/games/${id}`);
  };
  const pause = () =>
    confirmFirst({
      title: `Pause table ${table}?`,
      verb: 'Pause',
      mild: true,
      fields: [REASON],
      run: reason => office.rule(id, { do: 'pause' }, reason),
    });
  return (
    <li class={`card health ${troubles.length ? 'troubled' : ''}`} aria-label={`Table ${table}`}>
      <span class="board-number">{table}</span>
      <div class="sides">
        {SIDES.map(side => (
          <p key={side} class={phase === 'playing' && game.to_move === side ? 'on-move' : ''}>
            <i class={`side-mark ${side}`} />
            <span class="name">{names[side]}</span>
            <small class="muted">{game.online[side]} online</small>
            <b>{points(game.score[side])}</b>
            <span>{clock && clockFace(clock[`${side}_ms`])}</span>
          </p>
        ))}
      </div>
      <div class="troubles">
        <small class="muted">
          {hasEnded(game)
            ? 'Over'
            : phase === 'waiting'
              ? 'Waiting for the captains'
              : `Turn ${game.ply + 1}, ${count(game.boards, 'board')}`}
        </small>
        {troubles.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <div class="row">
        {game.calls.length > 0 && (
          <Button
            class="primary"
            onClick={() => Promise.all(game.calls.map(({ side }) => side && office.rule(id, { do: 'answer', side })))}
          >
            Answered
          </Button>
        )}
        {phase === 'playing' && <Button onClick={pause}>Pause</Button>}
        {phase === 'paused' && <Button onClick={() => office.rule(id, { do: 'resume' })}>Resume</Button>}
        <Button onClick={enter}>Open</Button>
      </div>
    </li>
  );
}

export const announce = (office: Office): void =>
  office.ask(
    {
      title: 'Announce to everyone',
      text: 'It shows in every game, and on the event’s pages.',
      verb: 'Announce',
      mild: true,
      fields: [ANNOUNCEMENT],
    },
    text => ({ do: 'announce', text }),
  );

export function ControlRoom({ office, round }: { office: Office; round: RoundView }) {
  const { event, desk } = office;
  const [suggesting, setSuggesting] = useState(false);
  const overdue = round.deadline !== null && desk.now > round.deadline;
  const rows = rowsOf(office, round, overdue);
  const setDeadline = () =>
    office.ask(
      {
        title: 'The round’s deadline',
        verb: 'Set',
        mild: true,
        fields: [
          { label: 'Leave it empty for none', type: 'datetime-local', value: local(round.deadline ?? desk.now) },
        ],
      },
      at => ({ do: 'deadline', at: at ? new Date(at).getTime() : null }),
    );
  return (
    <>
      {event.paused && (
        <div class="request" role="status">
          <span>The round is paused. {desk.log.filter(notice => notice.text.startsWith('paused')).at(-1)?.reason}</span>
          <Button class="primary" onClick={() => office.act({ do: 'resume' })}>
            Resume all games
          </Button>
        </div>
      )}
      <div class="row wraps">
        {!event.paused && (
          <Button
            onClick={() =>
              office.askWhy({ title: 'Pause all games?', verb: 'Pause', mild: true }, () => ({ do: 'pause' }))
            }
          >
            Pause all games
          </Button>
        )}
        <Button onClick={() => announce(office)}>Announce</Button>
        <Button onClick={setDeadline}>{round.deadline ? `Deadline: ${when(round.deadline)}` : 'Set a deadline'}</Button>
        {!overdue && (
          <Button pressed={suggesting} onClick={() => setSuggesting(!suggesting)}>
            Suggest rulings
          </Button>
        )}
      </div>
      {(overdue || suggesting) && (
        <Suggestions office={office} rows={rows.filter(({ game }) => !hasEnded(game))} overdue={overdue} />
      )}
      <ul class="stack tight" aria-label="Games">
        {rows.map(row => (
          <GameRow key={row.table} office={office} row={row} />
        ))}
      </ul>
    </>
  );
}
