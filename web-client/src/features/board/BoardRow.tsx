import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Mark } from '../../lib/chess/boardDisplay';
import { useSize } from '../../lib/ui/hooks';
import type { Side } from '../../protocol';
import { describePosition } from '../../state/game/narration';
import { Diagram } from './Diagram';
import { arrangeBoards } from './layout';
import './BoardRow.css';

/** In em, as in the style sheet. */
const CAPTION_HEIGHT = 3.2;
const GAP = 0.6;

interface Shown {
  board: number;
  fen: string;
  lastMove?: string;
  marks?: Mark[];
  caption: ComponentChildren;
}

/** Diagrams with captions, as large as their box allows. */
export function BoardRow({ boards, orientation }: { boards: Shown[]; orientation: Side }) {
  const { ref, size } = useSize();
  const em = ref.current ? Number.parseFloat(getComputedStyle(ref.current).fontSize) : 0;
  const layout =
    size && boards.length > 0 ? arrangeBoards(boards.length, size, CAPTION_HEIGHT * em, GAP * em) : undefined;
  return (
    <div class="board-row" ref={ref}>
      {layout &&
        boards.map(({ board, caption, ...diagram }) => (
          <figure key={board} style={{ '--side': `${Math.floor(layout.side)}px` }} aria-label={t`Board ${board}`}>
            <figcaption class="row">
              <span class="board-number">{board}</span>
              {caption}
            </figcaption>
            <Diagram {...diagram} orientation={orientation} />
            <p class="visually-hidden">{describePosition(diagram.fen)}</p>
          </figure>
        ))}
    </div>
  );
}
