import { t } from '@lingui/core/macro';
import { navigate } from '../../lib/router';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import type { EventGame, MatchView } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { doubtCorrection, eventTeamName } from '../../state/event/text';
import { resultMark } from '../../state/game/result';
import { BracketNotes } from '../event/CrossTable';
import { Pairings } from '../event/Pairings';

/** As the server's limit. */
const MOST_POINTS = 100_000;

const scoreLabel = (team: string) => t`${team}’s score`;

function correction(admin: EventAdmin, { id, teams, result, phase }: EventGame, text: string): MenuItem {
  const isForfeit = resultMark(result) === 'forfeit';
  const field = (side: 'white' | 'black') =>
    ({
      label: scoreLabel(eventTeamName(admin.event, teams[side])),
      type: 'number',
      step: 0.5,
      max: MOST_POINTS,
      required: true,
      value: String(result?.score[side] ?? ''),
    }) as const;
  return {
    text,
    hint: isForfeit ? t`In place of the forfeit.` : undefined,
    disabledReason: phase === 'over' || phase === 'aborted' ? undefined : t`It has not ended.`,
    run: () =>
      admin.confirmWithReason(
        {
          title: text,
          text: isForfeit
            ? t`This score takes the place of the forfeit. The standings follow. Rounds that have been paired stay as they are.`
            : t`The standings follow. Rounds that have been paired stay as they are.`,
          verb: t({ message: 'Correct', context: 'verb' }),
          fields: [field('white'), field('black')],
          doubt: (white, black) =>
            doubtCorrection(Number(white) + Number(black), admin.event.setup.games.settings.chips, result),
        },
        (white, black) => ({ do: 'correct', game: id, score: { white: Number(white), black: Number(black) } }),
      ),
  };
}

function rulings(admin: EventAdmin, match: MatchView, round: number, table: number): (MenuItem | false)[] {
  const [first = '', second = ''] = match.teams.map(team => eventTeamName(admin.event, team));
  const isInPlay = match.games.some(({ phase }) => phase !== 'over' && phase !== 'aborted');
  const effect = isInPlay
    ? t`Games of the match that have not ended are called off for good: they can be given a score later, but not played on.`
    : t`The standings follow.`;
  const forfeit = (text: string, title: string, teams: [boolean, boolean]): MenuItem => ({
    text,
    run: () =>
      admin.confirmWithReason({ title, text: effect, verb: t`Rule so` }, () => ({
        do: 'forfeit',
        round,
        table,
        teams,
      })),
  });
  const forfeitBy = (team: string, teams: [boolean, boolean]) =>
    forfeit(t`${team} forfeits`, t`${team} forfeits?`, teams);
  return [
    ...match.games.map(
      ({ id, phase }, index) =>
        phase === 'over' && {
          text: match.games.length > 1 ? t`Debrief of game ${index + 1}` : t`Debrief`,
          run: () => navigate(`/games/${id}/debrief`),
        },
    ),
    ...match.games.map((game, index) =>
      correction(admin, game, match.games.length > 1 ? t`Correct game ${index + 1}` : t`Correct the result`),
    ),
    forfeitBy(first, [true, false]),
    forfeitBy(second, [false, true]),
    forfeit(t`Both forfeit`, t`Both forfeit?`, [true, true]),
    match.games.some(game => resultMark(game.result) === 'forfeit') && {
      ...forfeit(t`Lift the forfeit`, t`Lift the forfeit?`, [false, false]),
      disabledReason: match.games.some(({ phase, ended }) => phase === 'aborted' && ended === null)
        ? t`A game was called off. Correct its result instead.`
        : undefined,
    },
  ];
}

export const Results = ({ admin }: { admin: EventAdmin }) => (
  <>
    {!admin.view.can_pair_again && <BracketNotes event={admin.event} />}
    <Pairings
      event={admin.event}
      tools={(match, round, table) => (
        <Menu label={t`Rule on table ${table} of round ${round}`} items={rulings(admin, match, round, table)} />
      )}
    />
  </>
);
