import { count } from '../../lib/text';
import type { NewEvent } from '../../protocol';
import { BREAK_MINUTES, roundLength } from './schedule';

type Preset = Omit<NewEvent, 'name'>;

const settings = (boards: number) => ({ chips: 10, boards, fen: null });

export const PRESETS: Record<string, { text: string; event: Preset }> = {
  'A lesson': {
    text: 'Two quick rounds on three boards.',
    event: {
      format: 'swiss',
      rounds: 2,
      settings: settings(3),
      clock: { base_s: 360, increment_s: 2 },
      round_minutes: 18,
    },
  },
  'An afternoon': {
    text: 'Four rounds, with time to discuss.',
    event: {
      format: 'swiss',
      rounds: 4,
      settings: settings(5),
      clock: { base_s: 900, increment_s: 3 },
      round_minutes: 45,
    },
  },
  'A league': {
    text: 'Everyone meets everyone, a round a fortnight. Teams choose when to play.',
    event: {
      format: 'round_robin',
      games_per_match: 2,
      settings: settings(5),
      clock: { base_s: 2700, increment_s: 10 },
      round_minutes: 14 * 24 * 60,
      ready_check: true,
      pause_on_outage: false,
    },
  },
};

/** How many rounds the server will plan for so many teams. */
export function roundsFor({ format, rounds, double }: Preset, teams: number): number {
  const halvings = Math.ceil(Math.log2(Math.max(2, teams)));
  const cycle = Math.max(1, teams - 1 + (teams % 2));
  return { match: 1, swiss: rounds ?? halvings, knockout: halvings, round_robin: double ? 2 * cycle : cycle }[format];
}

/** A warning for a Swiss that has more rounds than its teams have opponents. */
export function describeRepeats(
  { format, rounds }: Pick<Preset, 'format' | 'rounds'>,
  teams: number,
): string | undefined {
  const most = roundsFor({ format: 'round_robin' }, teams);
  if (format !== 'swiss' || teams < 2 || !rounds || rounds <= most) return undefined;
  return `${teams} teams have all met after ${count(most, 'round')}, so in ${rounds} rounds some will meet again.`;
}

/** In minutes, with the breaks; `undefined` if nothing limits a round. */
export function eventLength(event: Preset, teams: number): number | undefined {
  const [round, rounds] = [
    roundLength(event.round_minutes, event.clock, event.games_per_match ?? 1),
    roundsFor(event, teams),
  ];
  return round && rounds * round + (rounds - 1) * BREAK_MINUTES;
}
