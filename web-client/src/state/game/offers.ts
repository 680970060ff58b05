import { browserStorage } from '../../lib/storage';
import type { Agreement, GameId, GameView, Side } from '../../protocol';
import { hasEnded } from './queries';

/**
 * The offer of `side` that one update has removed, although it is still possible and has not come about. An invite that
 * was agreed to is among them, since the view does not show invites.
 */
export function droppedOffer(before: GameView, now: GameView, side: Side): Agreement | undefined {
  const { offers, phase, rematch } = now.progress;
  const isStillOpen: Record<Agreement, boolean> = {
    // Only the captain who is ready can take that back.
    start: false,
    resume: false,
    pause: phase === 'playing',
    stop: !hasEnded(now) && now.progress.decided !== null,
    rematch: hasEnded(now) && !rematch,
    audience: true,
    arbiter: true,
  };
  return before.progress.offers.find(
    ({ matter, by }) => by === side && isStillOpen[matter] && !offers.some(offer => offer.matter === matter),
  )?.matter;
}

/** The server reports a withdrawn offer just as a declined one, so a captain's tabs tell each other. */
export const noteWithdrawal = (game: GameId, side?: Side, matter?: Agreement): void =>
  browserStorage.set('withdrawn', `${game} ${side} ${matter}`);

export const wasWithdrawn = (game: GameId, side: Side, matter: Agreement): boolean =>
  browserStorage.get('withdrawn') === `${game} ${side} ${matter}`;
