/** Boards to look at, as large as their space allows. */

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Mark, surface } from '../../lib/chess/boardDisplay';
import { useSize } from '../../lib/ui/hooks';
import type { Branch, Evaluation, Side, State } from '../../protocol';
import { type Pane, panesOf } from '../../state/draft/preview';
import { describePosition } from '../../state/game/narration';
import { recentMoves } from '../../state/game/text';
import { verdictOn } from '../../state/session/coverage';
import { EvaluationBar } from '../evaluation/EvaluationBar';
import { Verdict } from './BranchResult';
import { useBoardMotion } from './boardMotion';
import { Chessboard } from './Chessboard';
import { Chips } from './Chips';
import { useChipFlights } from './chipMotion';
import { Diagram } from './Diagram';
import { arrange } from './layout';
import './pane.css';
import './BoardGrid.css';

/** In em, as in the style sheet: a board's header and footer, and the gap beside it. */
const TRIM = 4;
const GAP = 1.2;

interface Props {
  state: State;
  boards: number;
  orientation?: Side;
  evaluation?: Evaluation;
  /** Free boards are shown too, so that every board keeps its place. */
  fixed?: boolean;
  /** This board alone, while it has a branch to show. */
  only?: number;
  marksOf?(branch: Branch): Mark[];
  /** Takes the place of one more board. */
  children?: ComponentChildren;
}

function Shown({
  pane: { branch, board, kind },
  state,
  orientation = 'white',
  evaluation,
  marksOf,
}: Props & { pane: Pane }) {
  const shown = useMemo(() => surface(branch.fen, branch.last_move, undefined, false), [branch.fen, branch.last_move]);
  const live = kind === 'live';
  return (
    <section class={`pane ${kind}`} aria-label={`Board ${board}`} data-board={board}>
      <header>
        <span class="board-number">{board}</span>
        <span class="tray" data-chips={board}>
          <Chips rating={branch.rating} most={live ? undefined : 1} />
        </span>
        {branch.draw_offer && <span class="tag">Draw offered</span>}
      </header>
      <div class="square">
        <Chessboard surface={shown} orientation={orientation} marks={live ? marksOf?.(branch) : []} />
        <Verdict branch={branch} />
      </div>
      <p class="unseen">{describePosition(branch.fen)}</p>
      <footer>
        {live && <EvaluationBar verdict={verdictOn(state, branch, evaluation)} />}
        <span class="moves">
          <span>{recentMoves(state, branch, 6)}</span>
        </span>
      </footer>
    </section>
  );
}

const Free = ({ board }: { board: number }) => (
  <section class="pane free" aria-label={`Board ${board}, free`}>
    <header>
      <span class="board-number free">{board}</span>
      <span class="muted">Free</span>
    </header>
    <div class="square">
      <Diagram fen="8/8/8/8/8/8/8/8" />
    </div>
    <footer />
  </section>
);

export function BoardWall(props: Props) {
  const { state, boards, fixed, only, children } = props;
  const { ref, size } = useSize();
  const panes = useMemo(() => panesOf({ state, boards }, {}), [state]);
  useChipFlights(panes);
  useBoardMotion(ref, state);

  const alone = panes.filter(({ board }) => board === only);
  const all = fixed ? Array.from({ length: boards }, (_, i) => i + 1) : panes.map(({ board }) => board);
  const numbers = alone.length ? alone.map(({ board }) => board) : all;
  const em = ref.current ? Number.parseFloat(getComputedStyle(ref.current).fontSize) : 0;
  const layout = size && arrange(numbers.length + Number(Boolean(children)), size, TRIM * em, GAP * em);
  return (
    <div class="wall" ref={ref} style={{ '--columns': layout?.columns, '--side': `${layout?.side}px` }}>
      {layout &&
        numbers.map(board => {
          const pane = panes.find(pane => pane.board === board);
          return pane ? <Shown key={board} {...props} pane={pane} /> : <Free key={`free ${board}`} board={board} />;
        })}
      {children}
    </div>
  );
}
