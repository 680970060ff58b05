import { plural, t } from '@lingui/core/macro';
import type { NewEvent } from '../../protocol';
import type { TimeChoice } from '../game/pace';
import { BREAK_MINUTES, roundLength } from './schedule';

type Rules = Omit<NewEvent, 'name'>;

export interface Preset {
  name: string;
  text: string;
  event: Rules;
  time: TimeChoice;
  /** The title of a ready one. */
  scenario?: string;
}

// untranslated: a ready scenario is found by its English title.
const OPEN_CENTRE = 'The open centre';

/** The keys are ids, which browsers have stored. */
export const PRESETS = {
  'A lesson': {
    name: t`A lesson`,
    text: t`Two rounds in 45 minutes, from a sharp position.`,
    event: { format: 'swiss', rounds: 2, bye_points: 1, adviser: true },
    time: { minutes: 45 },
    scenario: OPEN_CENTRE,
  },
  'A workshop': {
    name: t`A workshop`,
    text: t`Two games of half an hour, with blind votes. Leave time for a debrief after each.`,
    event: { format: 'swiss', rounds: 2, bye_points: 1, adviser: true, mode: 'vote', blind_votes: true },
    time: { per_turn_s: 90, turn_limit: 10 },
    scenario: OPEN_CENTRE,
  },
  'An afternoon': {
    name: t`An afternoon`,
    text: t`Three rounds in three hours, with time to discuss.`,
    event: { format: 'swiss', rounds: 3 },
    time: { minutes: 180 },
  },
  'A league': {
    name: t`A league`,
    text: t`Everyone meets everyone, a round a fortnight. Teams choose when to play.`,
    event: {
      format: 'round_robin',
      games_per_match: 2,
      round_minutes: 14 * 24 * 60,
      ready_check: true,
      pause_on_outage: false,
    },
    time: { per_turn_s: 60, turn_limit: 40 },
  },
} satisfies Record<string, Preset>;

// untranslated: a key, not a label
export const USUAL_PRESET: keyof typeof PRESETS = 'A lesson';

/** How many rounds the server will plan for so many teams. */
export function roundsFor({ format, rounds, double }: Rules, teams: number): number {
  const halvings = Math.ceil(Math.log2(Math.max(2, teams)));
  const cycle = Math.max(1, teams - 1 + (teams % 2));
  return { match: 1, swiss: rounds ?? halvings, knockout: halvings, round_robin: double ? 2 * cycle : cycle }[format];
}

export const hasKnownRounds = ({ format, rounds }: Rules, teams: number): boolean =>
  teams >= 2 || format === 'match' || (format === 'swiss' && Boolean(rounds));

/** A warning for a Swiss that has more rounds than its teams have opponents. */
export function describeRepeats(
  { format, rounds }: Pick<Rules, 'format' | 'rounds'>,
  teams: number,
): string | undefined {
  const most = roundsFor({ format: 'round_robin' }, teams);
  if (format !== 'swiss' || teams < 2 || !rounds || rounds <= most) return undefined;
  return t`${plural(teams, { one: '# team has', other: '# teams have' })} all met after ${plural(most, { one: '# round', other: '# rounds' })}, so in ${plural(rounds, { one: '# round', other: '# rounds' })} some will meet again.`;
}

/** In minutes, with the breaks; `undefined` if nothing limits a round. */
export function eventLength(event: Rules, teams: number): number | undefined {
  const [round, rounds] = [
    roundLength(event.round_minutes, event.clock, event.turn_limit, event.games_per_match ?? 1),
    roundsFor(event, teams),
  ];
  return round && rounds * round + (rounds - 1) * BREAK_MINUTES;
}
