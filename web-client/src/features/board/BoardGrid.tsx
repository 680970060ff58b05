/** A grid of read-only boards, as large as the space allows. */

import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardDisplay, type Mark } from '../../lib/chess/boardDisplay';
import { useSize } from '../../lib/ui/hooks';
import type { Branch, Evaluation, Setup, Side, State } from '../../protocol';
import { type Pane, panesOf } from '../../state/draft/preview';
import { describePosition } from '../../state/game/narration';
import { recentMoves } from '../../state/game/text';
import { evaluationOf } from '../../state/session/coverage';
import { EvaluationBar } from '../evaluation/EvaluationBar';
import { BranchResult } from './BranchResult';
import { useBoardMotion } from './boardMotion';
import { Chessboard } from './Chessboard';
import { Chips } from './Chips';
import { useChipMotion } from './chipMotion';
import { Diagram } from './Diagram';
import { arrangeBoards } from './layout';
import { Material } from './Material';
import './pane.css';
import './BoardGrid.css';

/** In em, as in the style sheet: a board's header and footer, and the gap beside it. */
const BARS_HEIGHT = 4;
const GAP = 1.2;

interface Props {
  state: State;
  setup: Setup;
  orientation?: Side;
  evaluation?: Evaluation;
  /** Free boards are shown too, so that every board keeps its place. */
  fixed?: boolean;
  /** Shows only this branch, whether it is live or has ended. */
  only?: Branch;
  marksOf?(branch: Branch): Mark[];
  /** Gets a grid cell of its own, after the boards. */
  children?: ComponentChildren;
}

interface PaneProps extends Pick<Props, 'state' | 'setup' | 'orientation' | 'evaluation' | 'marksOf'> {
  pane: Pane;
  isLarge?: boolean;
  /** For the end of the header. */
  tool?: ComponentChildren;
}

export function BranchPane({
  pane: { branch, board, kind },
  state,
  setup,
  orientation = 'white',
  evaluation,
  marksOf,
  isLarge,
  tool,
}: PaneProps) {
  const shown = useMemo(
    () => boardDisplay(branch.fen, branch.last_move, undefined, false),
    [branch.fen, branch.last_move],
  );
  const live = kind === 'live';
  return (
    <section class={`pane ${kind} ${isLarge ? 'is-large' : ''}`} aria-label={t`Board ${board}`} data-board={board}>
      <header>
        <span class="board-number">{board}</span>
        <span class="tray" data-chips={board}>
          <Chips rating={branch.rating} most={live ? undefined : 1} />
        </span>
        {live && <Material fen={branch.fen} />}
        {tool}
      </header>
      <div class="square">
        <Chessboard display={shown} orientation={orientation} marks={live ? marksOf?.(branch) : []} />
      </div>
      <p class="visually-hidden">{describePosition(branch.fen)}</p>
      <footer>
        <BranchResult branch={branch} setup={setup} />
        {live && branch.draw_offer && <span class="tag">{t`Draw offered`}</span>}
        {live && <EvaluationBar evaluation={evaluationOf(state, branch, evaluation)} />}
        <span class="moves">
          <span>{recentMoves(state, branch, 6)}</span>
        </span>
      </footer>
    </section>
  );
}

const FreePane = ({ board }: { board: number }) => (
  <section class="pane free" aria-label={t`Board ${board}, free`}>
    <header>
      <span class="board-number free">{board}</span>
      <span class="muted">{t({ message: 'Free', context: 'board' })}</span>
    </header>
    <div class="square">
      <Diagram fen="8/8/8/8/8/8/8/8" />
    </div>
    <footer />
  </section>
);

export function BoardGrid(props: Props) {
  const { state, setup, fixed, only, children } = props;
  const { boards } = setup.settings;
  const { ref, size } = useSize();
  const panes = useMemo(() => panesOf({ state, boards }, {}), [state]);
  useChipMotion(panes);
  useBoardMotion(ref, state);

  const all = fixed ? Array.from({ length: boards }, (_, i) => i + 1) : panes.map(({ board }) => board);
  const numbers = only ? [only.board] : all;
  const em = ref.current ? Number.parseFloat(getComputedStyle(ref.current).fontSize) : 0;
  const layout = size && arrangeBoards(numbers.length + Number(Boolean(children)), size, BARS_HEIGHT * em, GAP * em);
  return (
    <div class="board-grid" ref={ref} style={{ '--columns': layout?.columns, '--side': `${layout?.side}px` }}>
      {layout &&
        numbers.map(board => {
          const pane: Pane | undefined = only?.result
            ? { kind: 'ended', board, branch: only }
            : panes.find(pane => pane.board === board);
          return pane ? (
            <BranchPane key={board} {...props} pane={pane} />
          ) : (
            <FreePane key={`free-${board}`} board={board} />
          );
        })}
      {children}
    </div>
  );
}
