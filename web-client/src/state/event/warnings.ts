/** Problems in a game that need an arbiter's attention. */

import { t } from '@lingui/core/macro';
import { SIDES } from '../../lib/chess/sides';
import { formatMinutes } from '../../lib/time';
import type { BySide, GameHealth, Hold } from '../../protocol';
import { noticeSentence } from '../game/notices';
import { formatClock } from '../game/text';

const LOW_CLOCK = 60_000;
const LONG_TURN = 5 * 60_000;
const HOLD_RANKS: Record<Hold, number> = { outage: 1, arbiter: 5, captains: 5, round: 6 };

export interface GameWarning {
  /** The lower, the more urgent. */
  rank: number;
  text: string;
}

const holdText = (hold: Hold, team: string): string =>
  ({
    round: t`Paused with the whole round`,
    arbiter: t`Paused by an arbiter`,
    captains: t`Paused by the captains`,
    outage: t`Waiting for ${team} to reconnect`,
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
  for (const call of game.calls) {
    const [team, message] = [names[call.side ?? 'white'], noticeSentence(call)];
    add(0, t`Call from ${team}. ${message}`);
  }
  const absent = SIDES.filter(side => inPlay && side !== awaited && game.online[side] === 0);
  for (const team of absent.map(side => names[side])) add(1, t`${team}: nobody is connected`);
  if (overdue && (inPlay || phase === 'waiting')) add(2, t`Past the deadline`);
  for (const side of SIDES) {
    const left = clock?.[`${side}_ms`] ?? LOW_CLOCK;
    const [team, time] = [names[side], formatClock(left)];
    if (inPlay && !isPerTurn && left < LOW_CLOCK) add(3, t`${team}: ${time} left`);
  }
  if (phase === 'playing' && !isPerTurn && waiting_ms > LONG_TURN) {
    const [team, duration] = [names[to_move], formatMinutes(waiting_ms / 60_000)];
    add(4, t`${team}: no turn for ${duration}`);
  }
  for (const hold of holds) add(HOLD_RANKS[hold], holdText(hold, names[to_move]));
  return warnings.sort((a, b) => a.rank - b.rank);
}
