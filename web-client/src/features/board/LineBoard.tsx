import { useMemo, useState } from 'preact/hooks';
import { type Mark, movesBetween, surface } from '../../lib/chess/boardDisplay';
import { fenAfter, type Legal, legalMoves, sideToMove } from '../../lib/chess/moves';
import type { Shape, Side } from '../../protocol';
import { Chessboard } from './Chessboard';
import { Promotion } from './Promotion';
import './LineBoard.css';

interface Props {
  fen: string;
  /** Legal moves from `fen`, in SAN. */
  line: string[];
  orientation: Side;
  marks?: Mark[];
  onDraw?(shape: Shape): void;
  onPlay?(san: string): void;
}

/** A board at the end of a line, where either side can move. */
export function LineBoard({ fen, line, onPlay, ...rest }: Props) {
  const [promotion, setPromotion] = useState<{ at: string; choices: Legal[] }>();
  const now = fenAfter(fen, line) ?? fen;
  const shown = useMemo(() => {
    const last = legalMoves(fenAfter(fen, line.slice(0, -1)) ?? fen).find(({ san }) => san === line.at(-1));
    return surface(now, last ? last.from + last.to : null, undefined, Boolean(onPlay));
  }, [now, Boolean(onPlay)]);

  const choose = (choices: Legal[]) => {
    setPromotion(choices.length > 1 ? { at: now, choices } : undefined);
    if (choices.length === 1 && choices[0]) onPlay?.(choices[0].san);
  };
  return (
    <div class="square line-board">
      <Chessboard
        {...rest}
        surface={shown}
        mover={onPlay && sideToMove(now)}
        onMove={(from, to) => choose(movesBetween(shown, from, to))}
      />
      {promotion?.at === now && <Promotion side={sideToMove(now)} choices={promotion.choices} onChoose={choose} />}
    </div>
  );
}
