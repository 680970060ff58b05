import { useMemo, useState } from 'preact/hooks';
import { boardDisplay, type Mark, movesBetween } from '../../lib/chess/boardDisplay';
import { fenAfter, type LegalMove, legalMoves, sideToMove } from '../../lib/chess/moves';
import type { Shape, Side } from '../../protocol';
import { Chessboard } from './Chessboard';
import { Promotion } from './Promotion';
import './LineBoard.css';

interface Props {
  fen: string;
  /** Legal moves from `fen`, in SAN. */
  line: string[];
  /** In UCI, the move that led to `fen`. */
  lastMove?: string | null;
  orientation: Side;
  marks?: Mark[];
  onDraw?(shape: Shape): void;
  onPlay?(san: string): void;
}

/** Shows the position at the end of a line. With `onPlay`, either side can move. */
export function LineBoard({ fen, line, lastMove = null, onPlay, ...rest }: Props) {
  const [promotion, setPromotion] = useState<{ at: string; choices: LegalMove[] }>();
  const now = fenAfter(fen, line) ?? fen;
  const shown = useMemo(() => {
    const last = legalMoves(fenAfter(fen, line.slice(0, -1)) ?? fen).find(({ san }) => san === line.at(-1));
    return boardDisplay(now, last ? last.from + last.to : lastMove, undefined, Boolean(onPlay));
  }, [now, Boolean(onPlay)]);

  const choose = (choices: LegalMove[]) => {
    setPromotion(choices.length > 1 ? { at: now, choices } : undefined);
    if (choices.length === 1 && choices[0]) onPlay?.(choices[0].san);
  };
  return (
    <div class="square line-board">
      <Chessboard
        {...rest}
        display={shown}
        mover={onPlay && sideToMove(now)}
        onMove={(from, to) => choose(movesBetween(shown, from, to))}
      />
      {promotion?.at === now && <Promotion side={sideToMove(now)} choices={promotion.choices} onChoose={choose} />}
    </div>
  );
}
