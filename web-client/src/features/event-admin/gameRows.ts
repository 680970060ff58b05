import type { BySide, GameHealth, Hold, RoundView } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { eventTeamName } from '../../state/event/text';
import { type GameWarning, warningsOf } from '../../state/event/warnings';
import { perTurnSeconds } from '../../state/game/standing';

export interface GameRowData {
  table: number;
  names: BySide<string>;
  game: GameHealth;
  warnings: GameWarning[];
}

export const isFinished = ({ phase }: GameHealth) => phase === 'over' || phase === 'aborted';

/** A game that has ended keeps the round's hold, in case a takeback reopens it. That is not counted here. */
export const isHeld = (game: GameHealth, hold: Hold): boolean => !isFinished(game) && game.holds.includes(hold);

/** The round's games, the most urgent first and the finished ones last. */
export function rowsOf({ view, event }: EventAdmin, round: RoundView, overdue: boolean): GameRowData[] {
  const isPerTurn = Boolean(perTurnSeconds(event.setup.games.time_control));
  const rows = round.matches.flatMap((match, index) =>
    match.games.flatMap(({ id, teams }) => {
      const game = view.health.find(game => game.id === id);
      const names = { white: eventTeamName(event, teams.white), black: eventTeamName(event, teams.black) };
      return game ? [{ table: index + 1, names, game, warnings: warningsOf(game, names, overdue, isPerTurn) }] : [];
    }),
  );
  const urgency = ({ warnings, game }: GameRowData) => warnings[0]?.rank ?? (isFinished(game) ? 9 : 8);
  return rows.sort((a, b) => urgency(a) - urgency(b));
}
