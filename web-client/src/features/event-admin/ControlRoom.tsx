/** The round being played: every game's progress and warnings, the most urgent first. */

import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { SIDES } from '../../lib/chess/sides';
import { confirmFirst, REASON_FIELD } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { formatPoints } from '../../lib/text';
import { formatTime, toLocalInputValue } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import type { GameHealth, RoundView } from '../../protocol';
import { addSeat } from '../../state/credentials/events';
import type { EventAdmin } from '../../state/event/admin';
import { RESULT_MARKS, resultMark } from '../../state/game/result';
import { formatClock } from '../../state/game/text';
import { announcementField } from '../arbiter/rulings';
import { type GameRowData, isFinished, isHeld, rowsOf } from './gameRows';
import { Suggestions } from './Suggestions';
import '../event/LiveGrid.css';
import './ControlRoom.css';

function progressOf(game: GameHealth): string {
  const mark = resultMark(game.result);
  if (isFinished(game))
    return [t({ message: 'Over', context: 'game' }), mark && RESULT_MARKS[mark]].filter(Boolean).join(' · ');
  if (game.phase === 'waiting')
    return game.holds.length ? t({ message: 'Not started', context: 'game' }) : t`Waiting for the captains`;
  const [turn, boards] = [game.ply + 1, game.boards];
  return t`Turn ${turn}, ${plural(boards, { one: '# board', other: '# boards' })}`;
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
      title: t`Pause table ${table}?`,
      verb: t({ message: 'Pause', context: 'verb' }),
      reversible: true,
      fields: [REASON_FIELD],
      run: reason => admin.rule(id, { do: 'pause' }, reason),
    });
  return (
    <li class={`card health ${warnings.length ? 'has-warnings' : ''}`} aria-label={t`Table ${table}`}>
      <span class="board-number">{table}</span>
      <div class="sides">
        {SIDES.map(side => (
          <p key={side} class={phase === 'playing' && game.to_move === side ? 'on-move' : ''}>
            <i class={`side-mark ${side}`} />
            <span class="name">{names[side]}</span>
            <small class="muted">{t`${game.online[side]} online`}</small>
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
            {t`Answered`}
          </Button>
        )}
        {!canResume && (phase === 'playing' || phase === 'paused') && (
          <Button onClick={pause}>{t({ message: 'Pause', context: 'verb' })}</Button>
        )}
        {canResume && <Button onClick={() => admin.rule(id, { do: 'resume' })}>{t`Resume`}</Button>}
        <Button onClick={enter}>{t({ message: 'Open', context: 'verb' })}</Button>
      </div>
    </li>
  );
}

export const announce = (admin: EventAdmin): void =>
  admin.confirm(
    {
      title: t`Announce to everyone`,
      text: t`It shows in every game, and on the event’s pages.`,
      verb: t`Announce`,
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
        title: t`The round’s deadline`,
        verb: t({ message: 'Set', context: 'verb' }),
        reversible: true,
        fields: [
          {
            label: t`Leave it empty for none`,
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
                  title: t`Pause all games?`,
                  text: t`The projector and the public page show your reason too.`,
                  verb: t({ message: 'Pause', context: 'verb' }),
                  reversible: true,
                },
                () => ({
                  do: 'pause',
                }),
              )
            }
          >
            {t`Pause all games`}
          </Button>
        )}
        <Button onClick={() => announce(admin)}>{t`Announce`}</Button>
        <Button onClick={setDeadline}>
          {round.deadline ? t`Deadline: ${formatTime(round.deadline)}` : t`Set a deadline`}
        </Button>
        {!overdue && (
          <Button pressed={suggesting} onClick={() => setSuggesting(!suggesting)}>
            {t`Suggest rulings`}
          </Button>
        )}
      </div>
      {(overdue || suggesting) && (
        <Suggestions admin={admin} rows={rows.filter(({ game }) => !isFinished(game))} overdue={overdue} />
      )}
      <ul class="stack tight" aria-label={t`Games`}>
        {rows.map(row => (
          <GameRow key={row.table} admin={admin} row={row} />
        ))}
      </ul>
    </>
  );
}
