import type { BySide, GameHealth, RoundView } from '../../protocol';
import type { Office } from '../../state/event/admin';
import { nameIn } from '../../state/event/text';
import { type Trouble, troublesOf } from '../../state/event/warnings';

export interface Row {
  table: number;
  names: BySide<string>;
  game: GameHealth;
  troubles: Trouble[];
}

export const hasEnded = ({ phase }: GameHealth) => phase === 'over' || phase === 'aborted';

export function rowsOf({ desk, event }: Office, round: RoundView, overdue: boolean): Row[] {
  const rows = round.matches.flatMap((match, index) =>
    match.games.flatMap(({ id, teams }) => {
      const game = desk.health.find(game => game.id === id);
      const names = { white: nameIn(event, teams.white), black: nameIn(event, teams.black) };
      return game ? [{ table: index + 1, names, game, troubles: troublesOf(game, names, overdue) }] : [];
    }),
  );
  const urgency = ({ troubles, game }: Row) => troubles[0]?.rank ?? (hasEnded(game) ? 9 : 8);
  return rows.sort((a, b) => urgency(a) - urgency(b));
}
