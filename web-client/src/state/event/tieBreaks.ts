/** How a tie-break's value comes about, in words. */

import { plural, t } from '@lingui/core/macro';
import { formatDecimal, formatPoints } from '../../lib/text';
import type { TermSource, TieBreak, TieBreakTerm, TieBreakWorking } from '../../protocol';

function describeOpponent({ opponent, forfeit, missed_as_draws }: Extract<TermSource, { kind: 'opponent' }>): string {
  return [opponent, forfeit && t`forfeit`, missed_as_draws && t`its last missed rounds as draws`]
    .filter(Boolean)
    .join(', ');
}

function describeTerm(term: TieBreakTerm): string {
  const { match_points, source } = term;
  const share = match_points === null ? '' : `${formatPoints(match_points / 2)} × `;
  const points = share + formatDecimal(term.points);
  const opponent = 'opponent' in source ? source.opponent : '';
  switch (source.kind) {
    case 'match':
      return source.forfeit ? t`${points} against ${opponent} (forfeit)` : t`${points} against ${opponent}`;
    case 'bye':
      return t`${points} for a bye`;
    case 'opponent':
      return `${points} (${describeOpponent(source)})`;
    case 'own_for_bye':
      return t`${points} (its own, for a bye)`;
    case 'own_for_absence':
      return t`${points} (its own, for a round missed)`;
    case 'own_for_forfeit':
      return t`${points} (its own, for the forfeit with ${opponent})`;
    case 'draws_for_bye':
      return t`${points} (a draw in each round, for a bye)`;
    case 'draws_for_absence':
      return t`${points} (a draw in each round, for a round missed)`;
  }
}

const SUMS: Record<TieBreak, (sum: string) => string> = {
  game_points: sum => t`Match by match: ${sum}.`,
  direct_encounter: sum => t`Match points against the teams it is level with: ${sum}.`,
  sonneborn_berger: sum => t`Each result times the opponent's match points: ${sum}.`,
  buchholz: sum => t`The opponents' match points: ${sum}.`,
};

export function explainTieBreak(working: TieBreakWorking): string {
  switch (working.kind) {
    case 'not_needed':
      return t`Not needed: no other team is level with it.`;
    case 'not_met': {
      const { teams, first, second } = working;
      return t`Not used: of the ${plural(teams, { one: '# team that is', other: '# teams that are' })} level, ${first} and ${second} have not met.`;
    }
    case 'sum': {
      const { of, terms, total } = working;
      if (terms.length === 0) return t`No result counts yet.`;
      return SUMS[of](`${terms.map(describeTerm).join(' + ')} = ${formatDecimal(total)}`);
    }
  }
}
