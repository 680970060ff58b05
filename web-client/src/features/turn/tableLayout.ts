import { useState } from 'preact/hooks';
import { useSize } from '../../lib/ui/hooks';
import type { Pane } from '../../state/draft/preview';
import { arrangeTable, type TableLayout } from '../board/layout';

/** In rem, as in the style sheets: a pane's header and footer, the gap beside it, and the width of a side panel. */
const BARS_HEIGHT = 4.6;
const GAP = 0.9;
const PANEL = { least: 13.5, most: 28 };

export interface Table {
  layout?: TableLayout;
  /** The board that is large, if one is. */
  large?: number;
  /** The user has asked for it. */
  isChosen: boolean;
  enlarge(board: number | undefined): void;
  /** The width, in pixels, that the boards leave for a panel on their left; 0 if that is too little. */
  spare: number;
}

/** Fits the boards of a large screen into the element that gets the `ref`. */
export function useTable(panes: Pane[]) {
  const { ref, size } = useSize();
  const [chosen, enlarge] = useState<number>();
  const isChosen = panes.some(({ board }) => board === chosen);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const layout = size?.width ? arrangeTable(panes.length, size, BARS_HEIGHT * rem, GAP * rem, isChosen) : undefined;
  const left = size && layout ? size.width - layout.width - GAP * rem : 0;
  const table: Table = {
    layout,
    large: layout?.large
      ? isChosen
        ? chosen
        : (panes.find(({ kind }) => kind !== 'ended') ?? panes[0])?.board
      : undefined,
    isChosen,
    enlarge,
    spare: left < PANEL.least * rem ? 0 : Math.min(left, PANEL.most * rem),
  };
  return { ref, table };
}
