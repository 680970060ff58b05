import { t } from '@lingui/core/macro';
import { legalMoves } from '../../lib/chess/moves';
import { withParts } from '../../lib/ui/withParts';
import { Diagram } from '../board/Diagram';
import './PieceMoves.css';

/** Each with a position, and the square of the piece whose legal moves are dotted. */
const PIECES = [
  [
    t`King`,
    '7k/8/8/8/3K4/8/8/8',
    'd4',
    t`One square, any way. Attack theirs so that it cannot escape, and you win the board.`,
  ],
  [t`Queen`, '6k1/8/8/8/3Q4/8/8/1K6', 'd4', t`Any distance, straight or diagonally. Worth 9 pawns.`],
  [t`Rook`, '7k/8/8/8/3R4/8/8/K7', 'd4', t`Any distance, straight. Worth 5 pawns.`],
  [t`Bishop`, '6k1/8/8/8/3B4/8/8/1K6', 'd4', t`Any distance, diagonally. Worth 3 pawns.`],
  [t`Knight`, '7k/8/8/8/3N4/8/8/K7', 'd4', t`Two squares and one aside. It alone jumps over pieces. Worth 3 pawns.`],
  [
    t`Pawn`,
    '7k/8/8/8/8/4p3/3P4/K7',
    'd2',
    t`One square forward, or two at first. It takes diagonally, and on the last row becomes a queen, rook, bishop or knight.`,
  ],
] as const;

const TERMS = {
  check: <b>{t({ message: 'check', context: 'in “A king that is attacked…”' })}</b>,
  checkmate: <b>{t({ message: 'checkmate', context: 'in “A king that is attacked…”' })}</b>,
  castle: <b>{t({ message: 'castle', context: 'in “A king that is attacked…”' })}</b>,
};

export const PieceMoves = () => (
  <details class="piece-moves">
    <summary>{t`How the pieces move`}</summary>
    <p>{t`A piece takes another by landing on it. Tap one of yours on the board to see where it can go.`}</p>
    <p>
      {withParts(
        TERMS,
        ({ check, checkmate, castle }) =>
          t`A king that is attacked is in ${check}, and must be saved at once. If it cannot be, that is ${checkmate}. To ${castle}, a king that has not moved goes two squares toward a rook, which hops over it.`,
      )}
    </p>
    {PIECES.map(([name, placement, square, text]) => {
      const fen = `${placement} w - - 0 1`;
      const targets = legalMoves(fen).filter(({ from }) => from === square);
      return (
        <figure key={name}>
          <Diagram fen={fen} marks={targets.map(({ to }) => ({ from: to, to, colour: '#14551e' }))} />
          <figcaption>
            <b>{name}.</b> {text}
          </figcaption>
        </figure>
      );
    })}
  </details>
);
