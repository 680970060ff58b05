import './appearance';
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type BoardDisplay, destinations, type Mark } from '../../lib/chess/boardDisplay';
import type { Shape, Side } from '../../protocol';
import { ArrowLabels } from './ArrowLabels';
import './squares.css';
import './pieces.css';
import './Chessboard.css';

/** While true, a finger or the left button draws instead of moving pieces. */
export const drawingMode = signal(false);

interface Props {
  display: BoardDisplay;
  orientation: Side;
  /** Whose pieces can be picked up. */
  mover?: Side;
  marks?: Mark[];
  onMove?(from: string, to: string): void;
  /** If omitted, drawings stay local to this board. */
  onDraw?(shape: Shape): void;
}

const isDark = (square: string) => (square.charCodeAt(0) + square.charCodeAt(1)) % 2 === 0;

function showMarks(api: Api, marks: Mark[]): void {
  const shapes = marks.map(({ from, to, colour, weight }): DrawShape => {
    const lineWidth = weight === undefined ? 8 : Math.round(6 + 12 * weight);
    const key = `${colour.slice(1)}w${lineWidth}`;
    api.state.drawable.brushes[key] = { key, color: colour, opacity: 1, lineWidth };
    return { orig: from as Key, dest: from === to ? undefined : (to as Key), brush: key };
  });
  api.setAutoShapes(shapes);
}

export function Chessboard(props: Props) {
  const { display, orientation, mover, marks = [], onDraw } = props;
  const element = useRef<HTMLDivElement>(null);
  const chessground = useRef<Api>(null);
  const strokeStart = useRef<Key>(undefined);
  const latest = useRef(props);
  latest.current = props;
  // Chessground moves a dropped piece itself. A new count resets the board even if the position has not changed.
  const [drops, setDrops] = useState(0);

  useLayoutEffect(() => {
    if (!element.current) return;
    const after = (from: string, to: string) => {
      latest.current.onMove?.(from, to);
      setDrops(n => n + 1);
    };
    const onChange = ([drawn]: DrawShape[]) => {
      if (!drawn || !latest.current.onDraw) return;
      api.setShapes([]);
      latest.current.onDraw({ from: drawn.orig, to: drawn.dest ?? drawn.orig });
    };
    const api = Chessground(element.current, {
      fen: display.fen,
      orientation,
      autoCastle: false,
      animation: { enabled: !matchMedia('(prefers-reduced-motion: reduce)').matches, duration: 180 },
      movable: { free: false, events: { after } },
      premovable: { enabled: false },
      drawable: { onChange },
    });
    chessground.current = api;
    return () => api.destroy();
  }, []);

  useLayoutEffect(() => {
    const api = chessground.current;
    const dests = destinations(display);
    // A teammate's change to the draft must not cancel a move that this player has begun and that is still possible.
    if (api?.state.selected && !dests.has(api.state.selected as never)) api.cancelMove();
    api?.set({
      fen: display.fen,
      orientation,
      lastMove: display.lastMove,
      check: display.check ?? false,
      turnColor: mover,
      movable: { color: mover, dests },
      highlight: {
        // untranslated: class names.
        custom: new Map(display.vacated.map(square => [square, isDark(square) ? 'vacated dark' : 'vacated'])),
      },
    });
  }, [display, orientation, mover, drops]);

  useLayoutEffect(() => {
    if (chessground.current) showMarks(chessground.current, marks);
  }, [JSON.stringify(marks)]);

  // Chessground caches its position on the page, and would misplace a click after a layout shift.
  const forgetBounds = () => chessground.current?.state.dom.bounds.clear();
  const squareAt = (event: PointerEvent) => chessground.current?.getKeyAtDomPos([event.clientX, event.clientY]);
  const endStroke = (event: PointerEvent) => {
    const [from, to] = [strokeStart.current, squareAt(event)];
    strokeStart.current = undefined;
    if (from && to) onDraw?.({ from, to });
  };
  return (
    <div class={`chessboard ${display.drafted ? 'drafted' : ''}`} onPointerDownCapture={forgetBounds}>
      <div class="squares">
        <div ref={element} aria-hidden="true" />
        <ArrowLabels marks={marks} orientation={orientation} />
        {onDraw && drawingMode.value && (
          <div
            class="drawing-layer"
            onPointerDown={event => (strokeStart.current = squareAt(event))}
            onPointerUp={endStroke}
          />
        )}
      </div>
    </div>
  );
}
