import { count } from '../../lib/text';
import { Menu } from '../../lib/ui/Menu';
import type { Branch, Outcome } from '../../protocol';
import { formatOutcome } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { confirmRuling } from './rulings';

const RESULTS: [Outcome, string][] = [
  ['1-0', 'White wins'],
  ['1/2-1/2', 'Draw'],
  ['0-1', 'Black wins'],
];

export function AdjudicateMenu({ session, branch: { id, board, rating } }: { session: Session; branch: Branch }) {
  const items = RESULTS.map(([result, text]) => ({
    text,
    run: () =>
      confirmRuling(
        session,
        {
          title: `Rule ${formatOutcome(result)} on board ${board}?`,
          text: `The branch ends, and its ${count(rating, 'chip')} will be scored.`,
          verb: text,
        },
        () => ({ do: 'adjudicate', board, result, branch: id }),
      ),
  }));
  return <Menu class="upward" label={`Rule on board ${board}`} items={items} />;
}
