import { hasEnded, liveBranches } from '../game/events';
import type { Session } from '../game/session';
import { clockFace, colour, opposite, points, teamName } from '../game/words';
import type { Side } from '../protocol';
import { Chips } from '../ui/Chips';
import { useChange, useNow } from '../ui/hooks';
import { sound } from './cues';

const LOW = 30_000;

function Clock({ session, side }: { session: Session; side: Side }) {
  const { clock, at } = session.reading.value;
  const running = Boolean(clock?.running) && session.state.value.to_move === side;
  const now = useNow(running);
  const left = Math.max(0, (clock?.[`${side}_ms`] ?? 0) - (running ? now - at : 0));
  useChange(left < LOW, low => low && running && session.team.value === side && sound('attention'));
  if (!clock) return null;
  return (
    <span
      class={`clock ${running ? 'running' : ''} ${left < LOW ? 'low' : ''}`}
      role="timer"
      aria-label={`${colour(side)}’s clock`}
    >
      {clockFace(left)}
    </span>
  );
}

function Team({ session, side }: { session: Session; side: Side }) {
  const { setup, state, progress } = session.view.value;
  const toMove = progress.phase === 'playing' && state.to_move === side;
  const remarks = [session.me.value?.side === side && 'your team', toMove && 'to move'].filter(Boolean);
  return (
    <div class={`team ${toMove ? 'to-move' : ''}`}>
      <i class={`side-mark ${side}`} />
      <span class="name">
        <span title={teamName(setup, side)}>{teamName(setup, side)}</span>
        <small>{remarks.join(' · ')}</small>
      </span>
      <output class="score" aria-label={`${colour(side)}’s score`}>
        {points(state.score[side])}
      </output>
      <Clock session={session} side={side} />
    </div>
  );
}

export function Scoreboard({ session, orientation }: { session: Session; orientation: Side }) {
  const stake = liveBranches(session.state.value).reduce((sum, branch) => sum + branch.rating, 0);
  return (
    <section class="scoreboard" aria-label="Score and clocks">
      <Team session={session} side={opposite(orientation)} />
      <p class="stake">
        <Chips rating={hasEnded(session.view.value) ? 0 : stake} /> <span>at stake</span>
      </p>
      <Team session={session} side={orientation} />
    </section>
  );
}
