/** The branch tree, and under it on the same axis, the graph of the expected score. */

import { plural, t } from '@lingui/core/macro';
import { useLayoutEffect } from 'preact/hooks';
import { sideName } from '../../lib/chess/sides';
import { useSize } from '../../lib/ui/hooks';
import type { Branch, Evaluation, Setup } from '../../protocol';
import { STATUS_WORDS } from '../../state/game/statusWords';
import { isRecordedResult } from '../../state/game/text';
import type { TimelineEntry } from '../../state/game/timeline';
import { OPERATION_NAMES } from '../../state/game/turnParts';
import { maxScore, ScoreGraph } from '../evaluation/ScoreGraph';
import { layOutTree, type TreeLayout } from './treeLayout';
import './Tree.css';

/** A short game is not stretched to the full width, so that a replay does not reveal how many turns are left. */
const MIN_COLUMNS = 16;
/** Where turns can be clicked, the drawing scrolls rather than make them narrower than this. */
const MIN_COLUMN_WIDTH = 6;
/** The graph's part of the height. */
const GRAPH_SHARE = 0.3;

interface Props {
  timeline: TimelineEntry[];
  setup: Setup;
  evaluations?: (Evaluation | undefined)[];
  /** For a narrow place: even a short game takes most of the width. */
  isNarrow?: boolean;
  at?: number;
  onGo?(index: number): void;
}

function describeBranch(branch: Branch, setup: Setup): string {
  const { board, rating } = branch;
  const status = isRecordedResult(branch, setup) ? t`recorded result` : STATUS_WORDS[branch.status];
  return t`Board ${board}, ${plural(rating, { one: '# chip', other: '# chips' })}: ${status}`;
}

function Branches({ layout, setup, em }: { layout: TreeLayout; setup: Setup; em: number }) {
  const head = 0.3 * em;
  return (
    <>
      {layout.splits.map(({ path }) => (
        <path key={path} class="split" d={path} />
      ))}
      {layout.bands.map(({ branch, path }) => (
        <path key={branch.id} class="band" d={path}>
          <title>{describeBranch(branch, setup)}</title>
        </path>
      ))}
      {layout.transfers.map(({ kind, x, from, to }, index) => {
        if (kind === 'returned') return <path key={index} class="returned" d={`M${x} ${from}V${to}`} />;
        const back = Math.sign(from - to) * 1.5 * head;
        return (
          <g key={index} class={kind}>
            <path class="shaft" d={`M${x} ${from}V${to + back}`} />
            <path d={`M${x} ${to}l${-head} ${back}h${2 * head}z`} />
          </g>
        );
      })}
      {layout.results.map(({ branch, x, y, text }) => (
        <text key={branch.id} class="result" x={Math.max(x, 2.5 * em)} y={y - 0.25 * em}>
          {text}
        </text>
      ))}
    </>
  );
}

export function Tree({ timeline, setup, evaluations = [], isNarrow, at, onGo }: Props) {
  const { ref, size = { width: 0, height: 0 } } = useSize();
  const em = ref.current ? Number.parseFloat(getComputedStyle(ref.current).fontSize) : 0;
  const found = evaluations.slice(0, timeline.length);
  const [margin, axis, graph] = [1.8 * em, 1.5 * em, found.some(Boolean) ? GRAPH_SHARE * size.height : 0];
  const columns = Math.max(isNarrow ? MIN_COLUMNS / 2 : MIN_COLUMNS, timeline.length);
  const width = Math.max(size.width - margin - em / 2, onGo && !isNarrow ? columns * MIN_COLUMN_WIDTH : 0);
  const height = Math.max(0, size.height - axis - graph - em);
  const layout = layOutTree(timeline, { width, height, columns, gap: 1.2 * em });
  const { column } = layout;

  useLayoutEffect(() => {
    const [box, x] = [ref.current, margin + (at ?? 0) * column];
    if (box && (x < box.scrollLeft + margin || x > box.scrollLeft + size.width - margin))
      box.scrollLeft = x - size.width / 2;
  }, [at, column]);

  const every = [1, 2, 5, 10, 20, 50, 100].find(turns => turns * column > 2.5 * em) ?? 500;
  const ticks = timeline.flatMap(({ state: { ply } }, index) =>
    ply % every === 0 && ply !== timeline[index - 1]?.state.ply ? [{ ply, index }] : [],
  );
  const go = (event: MouseEvent) => {
    const x = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left - margin;
    onGo?.(Math.max(0, Math.min(timeline.length - 1, Math.floor(x / column))));
  };
  const turns = timeline.at(-1)?.state.ply ?? 0;
  const slider = onGo && {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-valuemin': 0,
    'aria-valuemax': timeline.length - 1,
    'aria-valuenow': at,
    'aria-valuetext': t`Turn ${timeline[at ?? 0]?.state.ply ?? 0}`,
  };
  return (
    <figure class="tree">
      <div
        class="drawing"
        ref={ref}
        role="img"
        aria-label={t`Branch tree of ${plural(turns, { one: '# turn', other: '# turns' })}`}
        {...slider}
      >
        {em > 0 && (
          <svg width={width + margin + em / 2} height={size.height} aria-hidden="true" onClick={go}>
            <g transform={`translate(${margin})`}>
              {at !== undefined && <rect class="cursor" x={at * column} width={column} height={size.height - axis} />}
              {layout.lanes.map(({ board, y }) => (
                <g key={board} transform={`translate(0 ${y})`}>
                  <path class="lane" d={`M0 0H${width}`} />
                  <text class="lane-number" x={-0.9 * em} dy="0.35em">
                    {board}
                  </text>
                </g>
              ))}
              <Branches layout={layout} setup={setup} em={em} />
              {graph > 0 && (
                <g transform={`translate(0 ${size.height - axis - graph})`}>
                  <svg width={width} height={graph} overflow="visible" aria-hidden="true">
                    <ScoreGraph evaluations={found} columns={columns} />
                  </svg>
                  <text class="scale" x={-4} dy="0.7em">
                    {maxScore(found)}
                  </text>
                  <text class="scale" x={-4} y={graph}>
                    0
                  </text>
                  {at !== undefined && <rect class="cursor" x={at * column} width={column} height={graph} />}
                </g>
              )}
              {ticks.map(({ ply, index }) => (
                <text key={ply} class="tick" x={(index + 0.5) * column} y={size.height - 0.35 * em}>
                  {ply}
                </text>
              ))}
            </g>
          </svg>
        )}
      </div>
      <figcaption>
        <span>{t`Boards down, turns across; thickness is chips.`}</span>
        <span class="pass">↓ {OPERATION_NAMES.pass}</span>
        <span class="select">⇣ {OPERATION_NAMES.select}</span>
        {graph > 0 && (
          <span>
            {t`Expected score:`} <i class="key white" /> {sideName('white')} <i class="key black" /> {sideName('black')}
          </span>
        )}
      </figcaption>
    </figure>
  );
}
