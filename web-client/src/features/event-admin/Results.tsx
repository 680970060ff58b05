import { Menu, type MenuItem } from '../../lib/ui/Menu';
import type { EventGame, MatchView } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { eventTeamName } from '../../state/event/text';
import { Pairings } from '../event/Pairings';

function correction(admin: EventAdmin, { id, teams, score, phase }: EventGame, text: string): MenuItem {
  const field = (side: 'white' | 'black') =>
    ({
      label: `${eventTeamName(admin.event, teams[side])}’s score`,
      type: 'number',
      step: 0.5,
      required: true,
      value: String(score?.[side] ?? ''),
    }) as const;
  return {
    text,
    disabledReason: phase === 'over' || phase === 'aborted' ? undefined : 'It has not ended.',
    run: () =>
      admin.confirmWithReason(
        {
          title: text,
          text: 'The standings follow. Rounds that have been paired stay as they are.',
          verb: 'Correct',
          fields: [field('white'), field('black')],
        },
        (white, black) => ({ do: 'correct', game: id, score: { white: Number(white), black: Number(black) } }),
      ),
  };
}

function rulings(admin: EventAdmin, match: MatchView, round: number, table: number): (MenuItem | false)[] {
  const [first, second] = match.teams.map(team => eventTeamName(admin.event, team));
  const forfeit = (text: string, teams: [boolean, boolean]): MenuItem => ({
    text,
    run: () =>
      admin.confirmWithReason(
        { title: `${text}?`, text: 'Games of the match that have not ended are called off.', verb: 'Rule so' },
        () => ({ do: 'forfeit', round, table, teams }),
      ),
  });
  return [
    ...match.games.map((game, index) =>
      correction(admin, game, match.games.length > 1 ? `Correct game ${index + 1}` : 'Correct the result'),
    ),
    forfeit(`${first} forfeits`, [true, false]),
    forfeit(`${second} forfeits`, [false, true]),
    forfeit('Both forfeit', [true, true]),
    match.forfeited.includes(true) && forfeit('Lift the forfeit', [false, false]),
  ];
}

export const Results = ({ admin }: { admin: EventAdmin }) => (
  <Pairings
    event={admin.event}
    tools={(match, round, table) => (
      <Menu label={`Rule on table ${table} of round ${round}`} items={rulings(admin, match, round, table)} />
    )}
  />
);
