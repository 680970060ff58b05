/**
 * The geometry of the branch tree. Each moment has a column and each board a lane. A branch is a band along its
 * board's lane, as thick as its rating.
 */

import type { Branch } from '../../protocol';
import { outcome } from '../../state/game/text';
import type { Moment } from '../../state/game/timeline';

export interface TreeLayout {
  /** The width of a moment's column. */
  column: number;
  lanes: { board: number; y: number }[];
  bands: { branch: Branch; path: string }[];
  splits: { path: string }[];
  /** Chips that changed board. */
  transfers: { kind: 'pass' | 'select'; x: number; from: number; to: number }[];
  results: { branch: Branch; x: number; y: number; text: string }[];
}

interface Frame {
  width: number;
  height: number;
  /** How many columns fit the width. */
  columns: number;
  /** The room above each lane, for its results. */
  gap: number;
}

const THINNEST = 2;

export function layOutTree(moments: Moment[], { width, height, columns, gap }: Frame): TreeLayout {
  const column = width / columns;
  // Each branch's rating in every column where it has a move, or at the start, stands.
  const lives = new Map<number, { from: number; ratings: number[] }>();
  const heaviest: number[] = [];
  for (const [index, { state, step }] of moments.entries()) {
    for (const { id, board, rating, status, moves } of (step?.changes ?? state).branches) {
      if (status !== 'live' && moves.length === 0) continue;
      const life = lives.get(id) ?? { from: index, ratings: [] };
      lives.set(id, life);
      life.ratings.push(rating);
      heaviest[board - 1] = Math.max(heaviest[board - 1] ?? 0, rating);
    }
  }

  const chip = Math.min(
    (2 * gap) / 3,
    Math.max(0, height - gap * heaviest.length) / heaviest.reduce((sum, most) => sum + most, 0),
  );
  const half = (rating: number) => Math.max(THINNEST, rating * chip) / 2;
  let top = 0;
  const lanes = heaviest.map((most, index) => {
    top += gap + most * chip;
    return { board: index + 1, y: top - (most * chip) / 2 };
  });
  const laneOf = (board: number | string) => lanes[Number(board) - 1]?.y ?? 0;

  const layout: TreeLayout = { column, lanes, bands: [], splits: [], transfers: [], results: [] };
  for (const branch of moments.at(-1)?.state.branches ?? []) {
    const life = lives.get(branch.id);
    if (!life) continue;
    const [y, parent] = [laneOf(branch.board), moments.at(-1)?.state.branches[(branch.parent ?? 0) - 1]];
    const [start, end] = [life.from * column, (life.from + life.ratings.length) * column];
    const forked = parent && parent.board !== branch.board;
    const edge = life.ratings.flatMap((rating, i): [number, number][] => [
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
        half(life.ratings[0] ?? 1),
      ];
      const middle = (x0 + x1) / 2;
      const path = `M${x0} ${y0 - h}C${middle} ${y0 - h} ${middle} ${y - h} ${x1} ${y - h}V${y + h}C${middle} ${y + h} ${middle} ${y0 + h} ${x0} ${y0 + h}Z`;
      layout.splits.push({ path });
    }
    if (branch.result) {
      const text = `${branch.status === 'selected' ? '⚑ ' : ''}${outcome(branch.result)} ×${branch.rating}`;
      layout.results.push({ branch, x: end, y: y - Math.max(...life.ratings.slice(-8).map(half)), text });
    }
  }

  for (const [index, { step }] of moments.entries()) {
    const { pass, select } = step && 'turn' in step.entry ? step.entry.turn : {};
    if (pass)
      layout.transfers.push({ kind: 'pass', x: (index + 0.75) * column, from: laneOf(pass.from), to: laneOf(pass.to) });
    for (const [board] of Object.entries(select?.to ?? {}).filter(([, chips]) => chips > 0)) {
      layout.transfers.push({ kind: 'select', x: index * column, from: laneOf(select?.board ?? 0), to: laneOf(board) });
    }
  }
  return layout;
}
