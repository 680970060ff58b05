import { useEffect } from 'preact/hooks';
import type { GameId } from '../../protocol';

/** How long a result stays up once the next game of the match has begun. */
const RESULT_DELAY = 10_000;

/** Moves on to the match's next game, once there is one. The screens and the commentator's page do so together. */
export function useNextGame(next: GameId | null, moveOn: (next: GameId) => void): void {
  useEffect(() => {
    const timer = next ? setTimeout(() => moveOn(next), RESULT_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [next]);
}
