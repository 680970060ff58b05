import { INITIAL_FEN } from 'chessops/fen';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fenAfter, sideToMove } from '../../lib/chess/moves';
import { numberedMove } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import type { GameRecord } from '../../protocol';
import { Diagram } from '../board/Diagram';
import './MovePicker.css';

interface Props {
  /** The record of an ordinary chess game. */
  record: GameRecord;
  /** The highest ply from which play can go on. */
  last: number;
  onPick(record: GameRecord, title: string): void;
  /** Other buttons. */
  children: ComponentChildren;
}

/** The moves are radio buttons, so the arrow keys step through the game. */
export function MovePicker({ record, last, onPick, children }: Props) {
  const start = record.settings.fen ?? INITIAL_FEN;
  const moves = useMemo(() => record.log.flatMap(entry => ('turn' in entry && entry.turn.moves?.[1]) || []), [record]);
  const [ply, setPly] = useState(last);
  const list = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    list.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
  }, [ply]);

  const fen = fenAfter(start, moves.slice(0, ply)) ?? start;
  const named = (count: number, inFull: boolean) => numberedMove(start, count - 1, moves[count - 1] ?? '', inFull);
  const place = ply ? `after ${named(ply, true)}` : 'from the start';
  return (
    <>
      <div class="move-picker">
        <Diagram fen={fen} />
        <fieldset ref={list} class="scrolls" aria-label="Start after this move">
          {['', ...moves].map((_, count) => (
            <label key={count}>
              <input
                type="radio"
                name="ply"
                aria-label={count ? named(count, true) : undefined}
                checked={count === ply}
                onChange={() => setPly(count)}
              />
              {count ? named(count, count === 1) : 'Start'}
            </label>
          ))}
        </fieldset>
      </div>
      <p class="muted">
        {ply > last
          ? 'The game ends with this move. Pick an earlier one to play on from.'
          : `Pick a move to play on from. ${sideName(sideToMove(fen))} is to move ${place}.`}
      </p>
      <div class="row end wraps">
        {children}
        <button
          type="button"
          class="button primary"
          disabled={ply > last}
          onClick={() => onPick({ ...record, log: record.log.slice(0, ply) }, `New game ${place}`)}
        >
          Play from here
        </button>
      </div>
    </>
  );
}
