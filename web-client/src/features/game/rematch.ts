import { navigate } from '../../lib/router';
import type { GameId } from '../../protocol';
import { copyToRematch, currentSeat, selectSeat } from '../../state/credentials/games';

export function goToRematch(from: GameId, to: GameId, page = ''): void {
  const seat = currentSeat(from);
  copyToRematch(from, to);
  if (seat) selectSeat(to, seat);
  navigate(`/games/${to}${page}`);
}
