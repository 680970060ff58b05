/**
 * The geometry of the branch tree. Each timeline entry has a column and each board a lane. A branch is a band along its
 * board's lane, as thick as its rating.
 */

import type { Branch } from '../../protocol';
import { passedStraightBack } from '../../state/game/passes';
import { formatOutcome } from '../../state/game/text';
import type { TimelineEntry } from '../../state/game/timeline';

export interface TreeLayout {
  /** The width of one column. */
  column: number;
  lanes: { board: number; y: number }[];
  bands: { branch: Branch; path: string }[];
  splits: { path: string }[];
  /** Chips that changed board. A Pass that is passed straight back is one `returned`. */
  transfers: { kind: 'pass' | 'returned' | 'select'; x: number; from: number; to: number }[];
  results: { branch: Branch; x: number; y: number; text: string }[];
}

interface TreeSize {
  width: number;
  height: number;
  /** How many columns fit the width. */
  columns: number;
  /** The space above each lane, for its results. */
  gap: number;
}

const MIN_THICKNESS = 2;

export function layOutTree(timeline: TimelineEntry[], { width, height, columns, gap }: TreeSize): TreeLayout {
  const column = width / columns;
  // For each branch, its first column and its rating in each column from there.
  const spans = new Map<number, { from: number; ratings: number[] }>();
  const maxRatings: number[] = [];
  for (const [index, { state, step }] of timeline.entries()) {
    for (const { id, board, rating, status, moves } of (step?.changes ?? state).branches) {
      if (status !== 'live' && moves.length === 0) continue;
      const span = spans.get(id) ?? { from: index, ratings: [] };
      spans.set(id, span);
      span.ratings.push(rating);
      maxRatings[board - 1] = Math.max(maxRatings[board - 1] ?? 0, rating);
    }
  }

  const chip = Math.min(
    (2 * gap) / 3,
    Math.max(0, height - gap * maxRatings.length) / maxRatings.reduce((sum, most) => sum + most, 0),
  );
  const half = (rating: number) => Math.max(MIN_THICKNESS, rating * chip) / 2;
  let top = 0;
  const lanes = maxRatings.map((most, index) => {
    top += gap + most * chip;
    return { board: index + 1, y: top - (most * chip) / 2 };
  });
  const laneOf = (board: number | string) => lanes[Number(board) - 1]?.y ?? 0;

  const layout: TreeLayout = { column, lanes, bands: [], splits: [], transfers: [], results: [] };
  for (const branch of timeline.at(-1)?.state.branches ?? []) {
    const span = spans.get(branch.id);
    if (!span) continue;
    const [y, parent] = [laneOf(branch.board), timeline.at(-1)?.state.branches[(branch.parent ?? 0) - 1]];
    const [start, end] = [span.from * column, (span.from + span.ratings.length) * column];
    const forked = parent && parent.board !== branch.board;
    const edge = span.ratings.flatMap((rating, i): [number, number][] => [
      [start + (i + (i ? 0.3 : forked ? 0.7 : 0)) * column, half(rating)],
      [start + (i + 1) * column, half(rating)],
    ]);
    const outline = [...edge.map(([x, h]) => `${x} ${y - h}`), ...edge.map(([x, h]) => `${x} ${y + h}`).reverse()];
    layout.bands.push({ branch, path: `M${outline.join('L')}Z` });
    if (forked) {
      const [x0, x1, y0, h] = [
        start - 0.9 * column,
        start + 0.7 * column,
        laneOf(parent.board),
        half(span.ratings[0] ?? 1),
      ];
      const middle = (x0 + x1) / 2;
      const path = `M${x0} ${y0 - h}C${middle} ${y0 - h} ${middle} ${y - h} ${x1} ${y - h}V${y + h}C${middle} ${y + h} ${middle} ${y0 + h} ${x0} ${y0 + h}Z`;
      layout.splits.push({ path });
    }
    if (branch.result) {
      const text = `${branch.status === 'selected' ? '⇣ ' : ''}${formatOutcome(branch.result)} ×${branch.rating}`;
      layout.results.push({ branch, x: end, y: y - Math.max(...span.ratings.slice(-8).map(half)), text });
    }
  }

  const undone = passedStraightBack(timeline);
  for (const [index, { step }] of timeline.entries()) {
    const { pass, select } = step && 'turn' in step.entry ? step.entry.turn : {};
    if (pass && !undone.has(index - 1)) {
      const [kind, x] = undone.has(index) ? (['returned', index + 1] as const) : (['pass', index + 0.75] as const);
      layout.transfers.push({ kind, x: x * column, from: laneOf(pass.from), to: laneOf(pass.to) });
    }
    for (const [board] of Object.entries(select?.to ?? {}).filter(([, chips]) => chips > 0)) {
      layout.transfers.push({ kind: 'select', x: index * column, from: laneOf(select?.board ?? 0), to: laneOf(board) });
    }
  }
  return layout;
}
