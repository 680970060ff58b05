/** What a game counts as, in words. After a ruling it differs from the score on the boards. */

import { t } from '@lingui/core/macro';
import { formatPoints } from '../../lib/text';
import type { GameResult, Setup, Side } from '../../protocol';
import { teamName } from './text';

/** How an official has set a result. */
export function resultMark(result: GameResult | null | undefined): 'corrected' | 'forfeit' | undefined {
  if (result?.forfeited.white || result?.forfeited.black) return 'forfeit';
  return result?.corrected ? 'corrected' : undefined;
}

/** "3 : 13 (corrected)". */
export function resultScore(result: GameResult, first: Side = 'white'): string {
  const { white, black } = result.score;
  const [scores, mark] = [first === 'white' ? [white, black] : [black, white], resultMark(result)];
  const score = scores.map(formatPoints).join('\u00a0:\u00a0');
  if (!mark) return score;
  return mark === 'forfeit' ? t`${score} (forfeit)` : t`${score} (corrected)`;
}

/** Who has won, or that nobody has. */
export function resultText(setup: Setup, result: GameResult): string {
  const { white, black } = result.score;
  if (result.forfeited.white && result.forfeited.black) return t`Both teams forfeited`;
  const leader = white >= black ? 'white' : 'black';
  const [team, score] = [teamName(setup, leader), resultScore(result, leader)];
  if (white === black) return t`Drawn, ${score}`;
  return resultMark(result) === 'forfeit' ? t`${team} won by forfeit` : t`${team} won ${score}`;
}

export const RESULT_MARKS = { corrected: t`corrected`, forfeit: t`forfeit` };
