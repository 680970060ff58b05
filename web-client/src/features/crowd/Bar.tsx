import { figurine } from '../../lib/chess/notation';
import { type MoveCount, percent } from '../../state/game/tally';
import './Bar.css';

/** A move's share of its board's votes. */
export const Bar = ({ counted }: { counted: MoveCount }) => (
  <span
    class={`vote-bar ${counted.isPlayed ? 'played' : ''}`}
    style={{ '--share': `${(100 * counted.votes) / counted.of}%` }}
  >
    <b>{figurine(counted.move)}</b> <span>{percent(counted)}</span>
  </span>
);
