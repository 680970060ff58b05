import { plural, t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { opposite } from '../../lib/chess/sides';
import { list } from '../../lib/text';
import type { Select, Side, Turn } from '../../protocol';

/** "4 points to White" */
export const pointsTo = (side: Side, points: number): string =>
  side === 'white'
    ? plural(points, { one: '# point to White', other: '# points to White' })
    : plural(points, { one: '# point to Black', other: '# points to Black' });

/** What a Selection by `side` gives: "4 points to White, 4 chips to board 1". */
export function describeShares(select: Select, side: Side): string {
  const shares = Object.entries(select.to).filter(([, chips]) => chips > 0);
  const rating = shares.reduce((sum, [, chips]) => sum + chips, 0);
  const transfers = shares.map(
    ([board, chips]) => t`${plural(chips, { one: '# chip', other: '# chips' })} to board ${board}`,
  );
  return `${pointsTo(opposite(side), rating)}, ${list(transfers)}`;
}

const describeSplit = (move: string, chips: number, board = 0): string =>
  t`Branch with ${move}, which takes ${plural(chips, { one: '# chip', other: '# chips' })} to board ${board}`;

/** One thing that a turn does, which a draft can undo alone. */
export interface TurnPart {
  kind: 'move' | 'split' | 'select' | 'pass' | 'resign' | 'draw' | 'offer';
  board: number;
  text: string;
}

/** What `side` does in `turn`, in the order in which it takes effect. `child` is the board that a Branching opens, and
 * the boards in `automatic` have a waiting move. */
export function partsOf(turn: Turn, side: Side, child?: number, automatic: number[] = []): TurnPart[] {
  const parts: TurnPart[] = [];
  const add = (kind: TurnPart['kind'], board: number, text: string) => parts.push({ kind, board, text });
  const { select, split, pass } = turn;

  for (const board of turn.resign ?? []) add('resign', board, t`Resign board ${board}`);
  for (const board of turn.draw ?? []) add('draw', board, t`Draw on board ${board}`);
  if (select) {
    const [board, shares] = [select.board, describeShares(select, side)];
    add('select', board, t`Selection of board ${board}: ${shares}`);
  }
  for (const [key, san] of Object.entries(turn.moves ?? {})) {
    const [board, move] = [Number(key), figurine(san)];
    add(
      'move',
      board,
      automatic.includes(board) ? t`${move} on board ${board} (automatic)` : t`${move} on board ${board}`,
    );
    if (split?.board === board) add('split', board, describeSplit(figurine(split.move), split.rating, child));
  }
  if (pass) {
    const { from, to } = pass;
    add('pass', from, t`Pass a chip from board ${from} to board ${to}`);
  }
  for (const board of turn.offer_draw ?? []) add('offer', board, t`Offer a draw on board ${board}`);
  return parts;
}

/** In short, all that a turn has done besides its moves. */
export function describeOperations(turn: Turn, side: Side, child = 0): string | undefined {
  const { select, split, pass, resign = [], draw = [], offer_draw: offers = [] } = turn;
  const [resigned, drawn, offered] = [list(resign), list(draw), list(offers)];
  const deeds = [
    resigned &&
      t({
        context: 'what White or Black did',
        message: plural(resign.length, { one: `resigned board ${resigned}`, other: `resigned boards ${resigned}` }),
      }),
    drawn &&
      t({
        context: 'what White or Black did',
        message: plural(draw.length, { one: `took a draw on board ${drawn}`, other: `took a draw on boards ${drawn}` }),
      }),
    select && t({ context: 'what White or Black did', message: `made a Selection of board ${select.board}` }),
    split && t({ context: 'what White or Black did', message: `branched board ${split.board} to ${child}` }),
    pass && t({ context: 'what White or Black did', message: `passed a chip from ${pass.from} to ${pass.to}` }),
    offered &&
      t({
        context: 'what White or Black did',
        message: plural(offers.length, {
          one: `offers a draw on board ${offered}`,
          other: `offers a draw on boards ${offered}`,
        }),
      }),
  ].flatMap(deed => deed || []);
  if (deeds.length === 0) return undefined;
  const did = list(deeds);
  return side === 'white' ? t`White ${did}.` : t`Black ${did}.`;
}

export const OPERATION_NAMES = {
  select: t`Selection`,
  split: t`Branching`,
  pass: t({ message: 'Pass', context: 'operation' }),
};
