/** The round being played: every game's progress and warnings, the most urgent first. */

import { useState } from 'preact/hooks';
import { SIDES } from '../../lib/chess/sides';
import { confirmFirst, REASON_FIELD } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { count, formatPoints } from '../../lib/text';
import { formatTime, toLocalInputValue } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import type { GameHealth, RoundView } from '../../protocol';
import { addSeat } from '../../state/credentials/events';
import type { EventAdmin } from '../../state/event/admin';
import { resultMark } from '../../state/game/result';
import { formatClock } from '../../state/game/text';
import { announcementField } from '../arbiter/rulings';
import { type GameRowData, isFinished, isHeld, rowsOf } from './gameRows';
import { Suggestions } from './Suggestions';
import '../event/LiveGrid.css';
import './ControlRoom.css';

function progressOf(game: GameHealth): string {
  const mark = resultMark(game.result);
  if (isFinished(game)) return mark ? `Over · ${mark}` : 'Over';
  if (game.phase === 'waiting') return game.holds.length ? 'Not started' : 'Waiting for the captains';
  return `Turn ${game.ply + 1}, ${count(game.boards, 'board')}`;
}

function GameRow({ admin, row: { table, names, game, warnings } }: { admin: EventAdmin; row: GameRowData }) {
  const { id, phase, clock } = game;
  // A game's own Resume lifts every hold but the round's.
  const canResume = game.holds.some(hold => hold !== 'round' && isHeld(game, hold));
  const enter = () => {
    addSeat(id, admin.token, 'arbiter');
    navigate(`/games/${id}`);
  };
  const pause = () =>
    confirmFirst({
      title: `Pause table ${table}?`,
      verb: 'Pause',
      reversible: true,
      fields: [REASON_FIELD],
      run: reason => admin.rule(id, { do: 'pause' }, reason),
    });
  return (
    <li class={`card health ${warnings.length ? 'has-warnings' : ''}`} aria-label={`Table ${table}`}>
      <span class="board-number">{table}</span>
      <div class="sides">
        {SIDES.map(side => (
          <p key={side} class={phase === 'playing' && game.to_move === side ? 'on-move' : ''}>
            <i class={`side-mark ${side}`} />
            <span class="name">{names[side]}</span>
            <small class="muted">{game.online[side]} online</small>
            <b>{formatPoints(game.score[side])}</b>
            <span>{clock && formatClock(clock[`${side}_ms`])}</span>
          </p>
        ))}
      </div>
      <div class="warnings">
        <small class="muted">{progressOf(game)}</small>
        {warnings.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <div class="row">
        {game.calls.length > 0 && (
          <Button
            class="primary"
            onClick={() => Promise.all(game.calls.map(({ side }) => side && admin.rule(id, { do: 'answer', side })))}
          >
            Answered
          </Button>
        )}
        {!canResume && (phase === 'playing' || phase === 'paused') && <Button onClick={pause}>Pause</Button>}
        {canResume && <Button onClick={() => admin.rule(id, { do: 'resume' })}>Resume</Button>}
        <Button onClick={enter}>Open</Button>
      </div>
    </li>
  );
}

export const announce = (admin: EventAdmin): void =>
  admin.confirm(
    {
      title: 'Announce to everyone',
      text: 'It shows in every game, and on the event’s pages.',
      verb: 'Announce',
      reversible: true,
      fields: [announcementField(admin.event.id)],
    },
    text => ({ do: 'announce', text }),
  );

export function ControlRoom({ admin, round }: { admin: EventAdmin; round: RoundView }) {
  const { view } = admin;
  const [suggesting, setSuggesting] = useState(false);
  const overdue = round.deadline !== null && view.now > round.deadline;
  const rows = rowsOf(admin, round, overdue);
  const setDeadline = () =>
    admin.confirm(
      {
        title: 'The round’s deadline',
        verb: 'Set',
        reversible: true,
        fields: [
          {
            label: 'Leave it empty for none',
            type: 'datetime-local',
            value: toLocalInputValue(round.deadline ?? view.now),
          },
        ],
      },
      at => ({ do: 'deadline', at: at ? new Date(at).getTime() : null }),
    );
  return (
    <>
      <div class="row wraps">
        {!rows.some(({ game }) => isHeld(game, 'round')) && (
          <Button
            onClick={() =>
              admin.confirmWithReason(
                {
                  title: 'Pause all games?',
                  text: 'The projector and the public page show your reason too.',
                  verb: 'Pause',
                  reversible: true,
                },
                () => ({
                  do: 'pause',
                }),
              )
            }
          >
            Pause all games
          </Button>
        )}
        <Button onClick={() => announce(admin)}>Announce</Button>
        <Button onClick={setDeadline}>
          {round.deadline ? `Deadline: ${formatTime(round.deadline)}` : 'Set a deadline'}
        </Button>
        {!overdue && (
          <Button pressed={suggesting} onClick={() => setSuggesting(!suggesting)}>
            Suggest rulings
          </Button>
        )}
      </div>
      {(overdue || suggesting) && (
        <Suggestions admin={admin} rows={rows.filter(({ game }) => !isFinished(game))} overdue={overdue} />
      )}
      <ul class="stack tight" aria-label="Games">
        {rows.map(row => (
          <GameRow key={row.table} admin={admin} row={row} />
        ))}
      </ul>
    </>
  );
}
