import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { destinations, type Surface } from '../draft/surface';
import type { Side } from '../protocol';

interface Props {
  surface: Surface;
  orientation: Side;
  /** Whose pieces can be picked up. */
  mover?: Side;
  arrows?: DrawShape[];
  onMove?(from: string, to: string): void;
}

const isDark = (square: string) => (square.charCodeAt(0) + square.charCodeAt(1)) % 2 === 0;

export function Chessboard({ surface, orientation, mover, arrows = [], onMove }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const latestOnMove = useRef(onMove);
  latestOnMove.current = onMove;
  // Chessground moves a dropped piece by itself. Counting drops puts it back when the draft does not change.
  const [drops, setDrops] = useState(0);

  useLayoutEffect(() => {
    if (!element.current) return;
    const after = (from: string, to: string) => {
      latestOnMove.current?.(from, to);
      setDrops(n => n + 1);
    };
    const api = Chessground(element.current, {
      fen: surface.fen,
      orientation,
      autoCastle: false,
      animation: { enabled: !matchMedia('(prefers-reduced-motion: reduce)').matches, duration: 180 },
      movable: { free: false, events: { after } },
      premovable: { enabled: false },
    });
    ground.current = api;
    return () => api.destroy();
  }, []);

  useLayoutEffect(() => {
    const api = ground.current;
    api?.cancelMove();
    api?.set({
      fen: surface.fen,
      orientation,
      lastMove: surface.lastMove,
      check: surface.check ?? false,
      turnColor: mover,
      movable: { color: mover, dests: destinations(surface) },
      highlight: { custom: new Map(surface.faint.map(square => [square, isDark(square) ? 'faint dark' : 'faint'])) },
    });
  }, [surface, orientation, mover, drops]);

  useLayoutEffect(() => ground.current?.setAutoShapes(arrows), [JSON.stringify(arrows)]);

  // Chessground remembers where it is on the page, and would misplace a click after anything has shifted it.
  const forgetBounds = () => ground.current?.state.dom.bounds.clear();
  return (
    <div class={`chessboard ${surface.drafted ? 'drafted' : ''}`} onPointerDownCapture={forgetBounds}>
      <div ref={element} />
    </div>
  );
}
