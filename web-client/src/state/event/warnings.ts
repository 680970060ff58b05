/** Problems in a game that need an arbiter's attention. */

import { SIDES } from '../../lib/chess/sides';
import { formatMinutes } from '../../lib/time';
import type { BySide, GameHealth, Hold } from '../../protocol';
import { formatClock } from '../game/text';

const LOW_CLOCK = 60_000;
const LONG_TURN = 5 * 60_000;
const HOLD_RANKS: Record<Hold, number> = { outage: 1, arbiter: 5, captains: 5, round: 6 };

export interface GameWarning {
  /** The lower, the more urgent. */
  rank: number;
  text: string;
}

const holdText = (hold: Hold, toMove: string): string =>
  ({
    round: 'Paused with the whole round',
    arbiter: 'Paused by an arbiter',
    captains: 'Paused by the captains',
    outage: `Waiting for ${toMove} to reconnect`,
  })[hold];

/** The most urgent first. */
export function warningsOf(
  game: GameHealth,
  names: BySide<string>,
  overdue: boolean,
  isPerTurn: boolean,
): GameWarning[] {
  const { phase, clock, to_move, waiting_ms } = game;
  const [inPlay, warnings] = [phase === 'playing' || phase === 'paused', [] as GameWarning[]];
  const holds = inPlay || phase === 'waiting' ? game.holds : [];
  const awaited = holds.includes('outage') ? to_move : undefined;
  const add = (rank: number, text: string) => warnings.push({ rank, text });
  for (const { side, message } of game.calls) add(0, `Call from ${names[side ?? 'white']}. ${message}`);
  for (const side of SIDES.filter(side => inPlay && side !== awaited && game.online[side] === 0))
    add(1, `${names[side]}: nobody is connected`);
  if (overdue && (inPlay || phase === 'waiting')) add(2, 'Past the deadline');
  for (const side of SIDES) {
    const left = clock?.[`${side}_ms`] ?? LOW_CLOCK;
    if (inPlay && !isPerTurn && left < LOW_CLOCK) add(3, `${names[side]}: ${formatClock(left)} left`);
  }
  if (phase === 'playing' && !isPerTurn && waiting_ms > LONG_TURN)
    add(4, `${names[to_move]}: no turn for ${formatMinutes(waiting_ms / 60_000)}`);
  for (const hold of holds) add(HOLD_RANKS[hold], holdText(hold, names[to_move]));
  return warnings.sort((a, b) => a.rank - b.rank);
}
