import { plural, t } from '@lingui/core/macro';
import { Menu } from '../../lib/ui/Menu';
import type { Branch, Outcome } from '../../protocol';
import { formatOutcome } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { confirmRuling } from './rulings';

const RESULTS: [Outcome, string][] = [
  ['1-0', t`White wins`],
  ['1/2-1/2', t`Draw`],
  ['0-1', t`Black wins`],
];

export function AdjudicateMenu({ session, branch: { id, board, rating } }: { session: Session; branch: Branch }) {
  const items = RESULTS.map(([result, text]) => ({
    text,
    run: () =>
      confirmRuling(
        session,
        {
          title: t`Rule ${formatOutcome(result)} on board ${board}?`,
          text: plural(rating, {
            one: 'The branch ends, and its # chip will be scored.',
            other: 'The branch ends, and its # chips will be scored.',
          }),
          verb: text,
        },
        () => ({ do: 'adjudicate', board, result, branch: id }),
      ),
  }));
  return <Menu class="upward" label={t`Rule on board ${board}`} items={items} />;
}
