import { t } from '@lingui/core/macro';
import { opposite } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import { formatTime } from '../../lib/time';
import { useChange, useNow } from '../../lib/ui/hooks';
import { playSound } from '../../lib/ui/sound';
import type { Side, State } from '../../protocol';
import { LAG_S } from '../../state/game/pace';
import { hasEnded, stakeOf } from '../../state/game/queries';
import { RESULT_MARKS, resultMark } from '../../state/game/result';
import { describeTurnsLeft, lowTime, perTurnSeconds, pliesLeft } from '../../state/game/standing';
import { formatClock, plainTeamName, teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Chips } from '../board/Chips';
import { Standing } from './Standing';
import './Scoreboard.css';

function Clock({ session, side }: { session: Session; side: Side }) {
  const { clock, at } = session.clockReading.value;
  const known = session.knowsClocks.value;
  const running = known && Boolean(clock?.running) && session.state.value.to_move === side;
  const now = useNow(running);
  const left = Math.max(0, (clock?.[`${side}_ms`] ?? 0) - (running ? now - at : 0));
  const isLow = known && left < lowTime(session.view.value.setup);
  useChange(isLow, low => low && running && session.team.value === side && playSound('attention'));
  if (!clock) return null;
  return (
    <span
      class={`clock ${running ? 'running' : ''} ${isLow ? 'low' : ''} ${left >= 3_600_000 ? 'long' : ''} ${left < 10_000 ? 'tenths' : ''}`}
      role="timer"
      aria-label={side === 'white' ? t`White’s clock` : t`Black’s clock`}
      title={known ? undefined : t`The time is not known until the server answers.`}
    >
      {known ? formatClock(left) : '--:--'}
    </span>
  );
}

interface Props {
  session: Session;
  /** An earlier state to show instead of the current one, without the clocks. */
  past?: State;
}

export function TeamScore({ session, side, past }: Props & { side: Side }) {
  const { setup, progress } = session.view.value;
  const state = past ?? session.state.value;
  const toMove = (past ? !past.over : progress.phase === 'playing') && state.to_move === side;
  const { score } = past ?? progress.result ?? state;
  const notes = [session.me.value?.side === side && t`your team`, toMove && t`to move`].filter(Boolean);
  return (
    <div class={`team ${toMove ? 'to-move' : ''}`}>
      <i class={`side-mark ${side}`} />
      <span class="name">
        <span class="title" title={teamName(setup, side)}>
          <span>{plainTeamName(setup, side)}</span>
          {setup.programs[side] && <span class="program"> {t`(program)`}</span>}
        </span>
        <small>{notes.join(' · ')}</small>
      </span>
      <output class="score" aria-label={side === 'white' ? t`White’s score` : t`Black’s score`}>
        {formatPoints(score[side])}
      </output>
      {!past && <Clock session={session} side={side} />}
    </div>
  );
}

/** The Unix time by which a game whose clock runs has ended, if it has a time for each turn and a limit. */
function latestEnd({ view, clockReading }: Session): number | undefined {
  const [{ setup, state }, { clock, at }] = [view.value, clockReading.value];
  const [seconds, plies] = [perTurnSeconds(setup.time_control), pliesLeft(setup, state)];
  if (!clock?.running || !seconds || !plies) return undefined;
  const end =
    Date.now() - performance.now() + at + clock[`${state.to_move}_ms`] + 1000 * (plies - 1) * (seconds + LAG_S);
  return Math.ceil(end / 60_000) * 60_000;
}

/** The chips still in play, or else the mark of a result that an official has set. */
export function Stake({ session, past }: Props) {
  const view = session.view.value;
  const mark = !past && resultMark(view.progress.result);
  const turnsLeft = (past || !hasEnded(view)) && describeTurnsLeft(view.setup, past ?? view.state);
  const end = !past && latestEnd(session);
  return (
    <p class="stake">
      {mark ? (
        <b class="tag">{RESULT_MARKS[mark]}</b>
      ) : (
        <>
          <span class="live-chips">
            <Chips
              rating={!past && hasEnded(view) ? 0 : stakeOf(past ?? view.state)}
              most={turnsLeft ? 1 : undefined}
            />{' '}
            <span>{t`at stake`}</span>
          </span>
          {turnsLeft && <b class="turns-left">{turnsLeft}</b>}
          {end && <span class="muted latest-end">{t`ends by ${formatTime(end)}`}</span>}
        </>
      )}
    </p>
  );
}

export function Scoreboard({ orientation, ...props }: Props & { orientation: Side }) {
  const { state, progress } = props.session.view.value;
  const isOpen = props.past ? !props.past.over : !hasEnded(props.session.view.value) && !progress.result;
  return (
    <section class="scoreboard" aria-label={t`Score and clocks`}>
      <TeamScore {...props} side={opposite(orientation)} />
      <Stake {...props} />
      {isOpen && <Standing state={props.past ?? state} first={opposite(orientation)} />}
      <TeamScore {...props} side={orientation} />
    </section>
  );
}
