import { count } from '../../lib/text';
import { Menu } from '../../lib/ui/Menu';
import type { Branch, Outcome } from '../../protocol';
import { outcome } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { askToRule } from './rulings';

const RULINGS: [Outcome, string][] = [
  ['1-0', 'White wins'],
  ['1/2-1/2', 'Draw'],
  ['0-1', 'Black wins'],
];

export function Rulings({ session, branch: { id, board, rating } }: { session: Session; branch: Branch }) {
  const items = RULINGS.map(([result, text]) => ({
    text,
    run: () =>
      askToRule(
        session,
        {
          title: `Rule ${outcome(result)} on board ${board}?`,
          text: `The branch ends, and its ${count(rating, 'chip')} will be scored.`,
          verb: text,
        },
        () => ({ do: 'adjudicate', board, result, branch: id }),
      ),
  }));
  return <Menu class="upward" label={`Rule on board ${board}`} items={items} />;
}
