import { plural, t } from '@lingui/core/macro';
import { serverMessage } from '../../lib/language/server';
import { formatDecimal, formatPoints, list, sameName } from '../../lib/text';
import type {
  BracketNote,
  DraftWarning,
  EventFormat,
  EventMember,
  EventSetup,
  EventView,
  GameResult,
  MatchView,
  Scheme,
  TeamId,
  TieBreak,
} from '../../protocol';
import { noticeText } from '../game/notices';

/** Whether an applicant asks for a seat that they have on another device. */
export const asksToMove = ({ name }: EventMember, team: EventMember[]): boolean =>
  team.some(other => !other.applicant && sameName(other.name, name));

export const FORMATS: Record<EventFormat, string> = {
  swiss: t({ message: 'Swiss', context: 'format of an event' }),
  round_robin: t({ message: 'Round robin', context: 'format of an event' }),
  knockout: t({ message: 'Knockout', context: 'format of an event' }),
  match: t({ message: 'Match', context: 'format of an event' }),
};

export const TIE_BREAKS: Record<TieBreak, string> = {
  game_points: t`Game points`,
  direct_encounter: t`Direct encounter`,
  sonneborn_berger: t`Sonneborn-Berger`,
  buchholz: t`Buchholz`,
};

export const eventTeamName = (event: EventView, team: TeamId): string => event.teams[team]?.name ?? '';

export const forfeitSigns = (forfeited: boolean[]): string[] => forfeited.map(lost => (lost ? '−' : '+'));

export const matchScore = ({ score, forfeited, games }: MatchView): string => {
  if (forfeited.includes(true)) return forfeitSigns(forfeited).join(' : ');
  return games.some(game => game.result)
    ? score.game_points.map(formatDecimal).join(' : ')
    : t({ message: 'v', comment: 'Versus: stands between two teams, in place of a score.' });
};

/** Questions a corrected score whose `total` is neither the chips nor, as after Selections, that of the old score. */
export function doubtCorrection(total: number, chips: number, old: GameResult | null): string | undefined {
  const before = old ? old.score.white + old.score.black : 0;
  if (total === chips || (total === before && total > chips)) return undefined;
  const [sum, oldSum] = [formatPoints(total), formatPoints(before)];
  return before > chips
    ? t`These add up to ${sum}, but the game had ${plural(chips, { one: '# chip', other: '# chips' })} and its score adds up to ${oldSum}. Tick this if they are right.`
    : t`These add up to ${sum}, but the game had ${plural(chips, { one: '# chip', other: '# chips' })}. Tick this if they are right.`;
}

function finishedStatus({ standings }: EventView): string {
  const names = standings.filter(({ rank }) => rank === 1).map(({ team }) => team);
  if (names.length === 0) return t({ message: 'Finished', context: 'event' });
  const winners = list(names);
  return names.length > 1 ? t`Finished: ${winners} share first place` : t`Finished: ${winners} won`;
}

export function eventStatus(event: EventView): string {
  const [round, rounds] = [event.rounds.length, event.planned_rounds];
  if (event.finished) return finishedStatus(event);
  if (round === 0) return t({ message: 'Not started', context: 'event' });
  if (event.rounds.at(-1)?.over) return t`Round ${round} of ${rounds} is over`;
  return event.paused ? t`Round ${round} of ${rounds}, paused` : t`Round ${round} of ${rounds}`;
}

export function whyPaused({ paused, paused_by }: EventView): string | undefined {
  if (paused_by) return noticeText(paused_by);
  return paused ? t`The clocks stand until the teams can reach the server again.` : undefined;
}

function describeByeOrTie({ format, knockout_tie, bye_points }: Scheme): string | undefined {
  if (format === 'match') return undefined;
  if (format === 'knockout') {
    return knockout_tie === 'last_game'
      ? t`A tied match goes to the winner of its last decisive game, else the higher seed.`
      : t`A tied match goes to the higher seed.`;
  }
  return [
    t`A bye is worth nothing.`,
    t`A bye is worth as much as a drawn match.`,
    t`A bye is worth as much as a match won.`,
  ][format === 'round_robin' ? 0 : bye_points];
}

/** What a match, a bye and a tie are worth. */
export function describeScoring(setup: EventSetup): string {
  const [points, games] = [setup.games.settings.chips, setup.scheme.games_per_match];
  return [
    t`A game shares out ${plural(points, { one: '# game point', other: '# game points' })} in the ratio of its score.`,
    t`A match of ${plural(games, { one: '# game', other: '# games' })} goes by their sum, and gives 2, 1 or 0 match points.`,
    describeByeOrTie(setup.scheme),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeBracketNote(event: EventView, note: BracketNote): string {
  const { round } = note;
  const [team = '', winner = ''] = [note.went_through, note.winner].map(id =>
    id === null ? '' : eventTeamName(event, id),
  );
  if (!team) return t`A result of round ${round} was changed later: nobody went through, but ${winner} has won.`;
  if (!winner) return t`A result of round ${round} was changed later: ${team} went through, but nobody has won.`;
  return t`A result of round ${round} was changed later: ${team} went through, but ${winner} has won.`;
}

export function describeDraftWarning(warning: DraftWarning): string {
  switch (warning.kind) {
    case 'rematch': {
      const { first, second, times } = warning;
      return t`${first} and ${second} have already met ${plural(times, { 1: 'once', 2: 'twice', other: '# times' })}.`;
    }
    case 'further_bye': {
      const { team, times } = warning;
      return t`${team} has already had a bye ${plural(times, { 1: 'once', 2: 'twice', other: '# times' })}.`;
    }
    case 'left_out':
      return t`${warning.team} has no match and no bye.`;
    case 'colour_run': {
      const { team, side } = warning;
      return side === 'white'
        ? t`${team} would start with White in a third match running.`
        : t`${team} would start with Black in a third match running.`;
    }
    case 'unplayable':
      return serverMessage(warning.problem);
  }
}

export const formatTeamCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;
