import { opposite, sideName } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import { useChange, useNow } from '../../lib/ui/hooks';
import { playSound } from '../../lib/ui/sound';
import type { Side, State } from '../../protocol';
import { hasEnded, stakeOf } from '../../state/game/queries';
import { resultMark } from '../../state/game/result';
import { formatClock, teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Chips } from '../board/Chips';
import './Scoreboard.css';

const LOW_TIME = 30_000;

function Clock({ session, side }: { session: Session; side: Side }) {
  const { clock, at } = session.clockReading.value;
  const known = session.knowsClocks.value;
  const running = known && Boolean(clock?.running) && session.state.value.to_move === side;
  const now = useNow(running);
  const left = Math.max(0, (clock?.[`${side}_ms`] ?? 0) - (running ? now - at : 0));
  const isLow = known && left < LOW_TIME;
  useChange(isLow, low => low && running && session.team.value === side && playSound('attention'));
  if (!clock) return null;
  return (
    <span
      class={`clock ${running ? 'running' : ''} ${isLow ? 'low' : ''}`}
      role="timer"
      aria-label={`${sideName(side)}’s clock`}
      title={known ? undefined : 'The time is not known until the server answers.'}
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
  const notes = [session.me.value?.side === side && 'your team', toMove && 'to move'].filter(Boolean);
  return (
    <div class={`team ${toMove ? 'to-move' : ''}`}>
      <i class={`side-mark ${side}`} />
      <span class="name">
        <span title={teamName(setup, side)}>{teamName(setup, side)}</span>
        <small>{notes.join(' · ')}</small>
      </span>
      <output class="score" aria-label={`${sideName(side)}’s score`}>
        {formatPoints(score[side])}
      </output>
      {!past && <Clock session={session} side={side} />}
    </div>
  );
}

/** The chips still in play, or else the mark of a result that an official has set. */
export function Stake({ session, past }: Props) {
  const view = session.view.value;
  const mark = !past && resultMark(view.progress.result);
  return (
    <p class="stake">
      {mark ? (
        <b class="tag">{mark}</b>
      ) : (
        <>
          <Chips rating={!past && hasEnded(view) ? 0 : stakeOf(past ?? view.state)} /> <span>at stake</span>
        </>
      )}
    </p>
  );
}

export const Scoreboard = ({ orientation, ...props }: Props & { orientation: Side }) => (
  <section class="scoreboard" aria-label="Score and clocks">
    <TeamScore {...props} side={opposite(orientation)} />
    <Stake {...props} />
    <TeamScore {...props} side={orientation} />
  </section>
);
