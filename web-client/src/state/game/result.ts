/** What a game counts as, in words. After a ruling it differs from the score on the boards. */

import { formatPoints } from '../../lib/text';
import type { GameResult, Setup, Side } from '../../protocol';
import { teamName } from './text';

/** The word that goes with a result that an official has set. */
export function resultMark(result: GameResult | null | undefined): 'corrected' | 'forfeit' | undefined {
  if (result?.forfeited.white || result?.forfeited.black) return 'forfeit';
  return result?.corrected ? 'corrected' : undefined;
}

/** "3 : 13 (corrected)". */
export function resultScore(result: GameResult, first: Side = 'white'): string {
  const { white, black } = result.score;
  const [scores, mark] = [first === 'white' ? [white, black] : [black, white], resultMark(result)];
  return `${scores.map(formatPoints).join('\u00a0:\u00a0')}${mark ? ` (${mark})` : ''}`;
}

/** Who has won, or that nobody has. */
export function resultText(setup: Setup, result: GameResult): string {
  const { score, forfeited } = result;
  if (forfeited.white && forfeited.black) return 'Both teams forfeited';
  if (score.white === score.black) return `Drawn, ${resultScore(result)}`;
  const winner = score.white > score.black ? 'white' : 'black';
  return `${teamName(setup, winner)} won ${resultMark(result) === 'forfeit' ? 'by forfeit' : resultScore(result, winner)}`;
}
