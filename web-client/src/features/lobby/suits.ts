import type { GameSummary, NewGame, Settings } from '../../protocol';
import { ownGames } from '../../state/credentials/games';
import { hasProgram } from '../../state/game/text';
import { savedScenarios } from '../../state/scenarios/scenarios';

/** Two people who look for the same game should meet, and not each wait for a third. Nobody posts the same one twice. */
export function suits({ id, setup, open_seats }: GameSummary, wanted: NewGame): boolean {
  const termsOf = (game: Omit<NewGame, 'scenario'>, title?: string, settings?: Settings) =>
    JSON.stringify([
      game.clock,
      game.turn_limit,
      game.stop_when_decided,
      title,
      settings?.chips ?? 10,
      settings?.boards,
      settings?.fen,
    ]);
  const { scenario } = wanted;
  const isOwnScenario = savedScenarios.value.some(saved => saved.scenario.title === scenario?.title);
  const offered = {
    clock: setup.time_control ?? undefined,
    turn_limit: setup.turn_limit ?? undefined,
    stop_when_decided: setup.stop_when_decided,
  };
  // White is chosen at first, so only Black says that the side matters.
  const hasSide = wanted.challenge === 'black' ? open_seats?.free === 'black' : Boolean(open_seats?.free);
  return (
    (ownGames().includes(id) || (hasSide && !isOwnScenario && (wanted.open_to_programs || !hasProgram(setup)))) &&
    termsOf(offered, setup.scenario?.title, setup.settings) ===
      termsOf(wanted, scenario?.title, scenario?.record.settings ?? wanted.settings)
  );
}
