import { navigate } from '../../lib/router';
import type { GameId } from '../../protocol';
import { carryOver, currentSeat, sitIn } from '../../state/credentials/games';

export function goToRematch(from: GameId, to: GameId, page = ''): void {
  const seat = currentSeat(from);
  carryOver(from, to);
  if (seat) sitIn(to, seat);
  navigate(`/games/${to}${page}`);
}
