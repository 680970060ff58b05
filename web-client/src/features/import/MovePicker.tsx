import { t } from '@lingui/core/macro';
import { INITIAL_FEN } from 'chessops/fen';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fenAfter, sideToMove } from '../../lib/chess/moves';
import { figurine, numberedMove, spokenMove } from '../../lib/chess/notation';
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
  const named = (count: number, inFull: boolean, write = figurine) =>
    numberedMove(start, count - 1, write(moves[count - 1] ?? ''), inFull);
  const [side, move] = [sideName(sideToMove(fen)), named(ply, true)];
  const hint = ply
    ? t`Pick a move to play on from. ${side} is to move after ${move}.`
    : t`Pick a move to play on from. ${side} is to move from the start.`;
  const title = ply ? t`New game after ${move}` : t`New game from the start`;
  return (
    <>
      <div class="move-picker">
        <Diagram fen={fen} />
        <fieldset ref={list} class="scrolls" aria-label={t`Start after this move`}>
          {['', ...moves].map((_, count) => (
            <label key={count}>
              <input
                type="radio"
                name="ply"
                aria-label={count ? named(count, true, spokenMove) : undefined}
                checked={count === ply}
                onChange={() => setPly(count)}
              />
              {count ? named(count, count === 1) : t({ message: 'Start', context: 'starting position' })}
            </label>
          ))}
        </fieldset>
      </div>
      <p class="muted">{ply > last ? t`The game ends with this move. Pick an earlier one to play on from.` : hint}</p>
      <div class="row end wraps">
        {children}
        <button
          type="button"
          class="button primary"
          disabled={ply > last}
          onClick={() => onPick({ ...record, log: record.log.slice(0, ply) }, title)}
        >
          {t`Play from here`}
        </button>
      </div>
    </>
  );
}
