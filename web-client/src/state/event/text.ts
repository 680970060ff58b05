import { count, formatDecimal, formatPoints, list, sameName } from '../../lib/text';
import type {
  EventFormat,
  EventMember,
  EventSetup,
  EventView,
  GameResult,
  MatchView,
  TeamId,
  TieBreak,
} from '../../protocol';
import { noticeText } from '../game/text';

/** What an applicant asks for. */
export const describeApplication = ({ name }: EventMember, team: EventMember[]): string =>
  team.some(other => !other.applicant && sameName(other.name, name))
    ? 'asks to move the seat to a new device'
    : 'asks to join';

export const FORMATS: Record<EventFormat, string> = {
  swiss: 'Swiss',
  round_robin: 'Round robin',
  knockout: 'Knockout',
  match: 'Match',
};

export const TIE_BREAKS: Record<TieBreak, string> = {
  game_points: 'Game points',
  direct_encounter: 'Direct encounter',
  sonneborn_berger: 'Sonneborn-Berger',
  buchholz: 'Buchholz',
};

export const eventTeamName = (event: EventView, team: TeamId): string => event.teams[team]?.name ?? '';

export const forfeitSigns = (forfeited: boolean[]): string[] => forfeited.map(lost => (lost ? '−' : '+'));

export const matchScore = ({ score, forfeited, games }: MatchView): string => {
  if (forfeited.includes(true)) return forfeitSigns(forfeited).join(' : ');
  return games.some(game => game.result) ? score.game_points.map(formatDecimal).join(' : ') : 'v';
};

/** Questions a corrected score whose `total` is neither the chips nor, as after Selections, that of the old score. */
export function doubtCorrection(total: number, chips: number, old: GameResult | null): string | undefined {
  const before = old ? old.score.white + old.score.black : 0;
  if (total === chips || (total === before && total > chips)) return undefined;
  const usual = `the game had ${count(chips, 'chip')}${before > chips ? ` and its score adds up to ${formatPoints(before)}` : ''}`;
  return `These add up to ${formatPoints(total)}, but ${usual}. Tick this if they are right.`;
}

export const describeWinners = (names: string[]): string =>
  `${list(names)} ${names.length > 1 ? 'share first place' : 'won'}`;

export function eventStatus({ rounds, planned_rounds, finished, paused, standings }: EventView): string {
  const winners = standings.filter(({ rank }) => rank === 1).map(({ team }) => team);
  if (finished) return winners.length ? `Finished: ${describeWinners(winners)}` : 'Finished';
  if (rounds.length === 0) return 'Not started';
  return `Round ${rounds.length} of ${planned_rounds}${rounds.at(-1)?.over ? ' is over' : paused ? ', paused' : ''}`;
}

export function whyPaused({ paused, paused_by }: EventView): string | undefined {
  if (paused_by) return noticeText(paused_by);
  return paused ? 'The clocks stand until the teams can reach the server again.' : undefined;
}

/** What a match, a bye and a tie are worth. */
export function describeScoring({ scheme, games }: EventSetup): string {
  const bye = ['nothing', 'as much as a drawn match', 'as much as a match won'][
    scheme.format === 'round_robin' ? 0 : scheme.bye_points
  ];
  const tie =
    scheme.knockout_tie === 'last_game'
      ? 'the winner of its last decisive game, else the higher seed'
      : 'the higher seed';
  const extra = {
    match: '',
    knockout: ` A tied match goes to ${tie}.`,
    swiss: ` A bye is worth ${bye}.`,
    round_robin: ` A bye is worth ${bye}.`,
  };
  return `A game shares out ${count(games.settings.chips, 'game point')} in the ratio of its score. A match of ${count(scheme.games_per_match, 'game')} goes by their sum, and gives 2, 1 or 0 match points.${extra[scheme.format]}`;
}

export const formatTeamCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;
