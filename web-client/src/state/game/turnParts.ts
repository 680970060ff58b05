import { opposite, sideName } from '../../lib/chess/sides';
import { count, list } from '../../lib/text';
import type { Select, Side, Turn } from '../../protocol';

/** "board 2: 4 points to White, 4 chips to board 1" */
export function describeSelection(select: Select, side: Side): string {
  const shares = Object.entries(select.to).filter(([, chips]) => chips > 0);
  const rating = shares.reduce((sum, [, chips]) => sum + chips, 0);
  const transfers = list(shares.map(([board, chips]) => `${count(chips, 'chip')} to board ${board}`));
  return `board ${select.board}: ${count(rating, 'point')} to ${sideName(opposite(side))}, ${transfers}`;
}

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

  for (const board of turn.resign ?? []) add('resign', board, `Resign board ${board}`);
  for (const board of turn.draw ?? []) add('draw', board, `Draw on board ${board}`);
  if (select) {
    add('select', select.board, `Selection of ${describeSelection(select, side)}`);
  }
  for (const [board, san] of Object.entries(turn.moves ?? {})) {
    add('move', Number(board), `${san} on board ${board}${automatic.includes(Number(board)) ? ' (automatic)' : ''}`);
    if (split?.board === Number(board)) {
      add(
        'split',
        split.board,
        `Branch with ${split.move}, which takes ${count(split.rating, 'chip')} to board ${child}`,
      );
    }
  }
  if (pass) add('pass', pass.from, `Pass a chip from board ${pass.from} to board ${pass.to}`);
  for (const board of turn.offer_draw ?? []) add('offer', board, `Offer a draw on board ${board}`);
  return parts;
}

/** In short, all that a turn has done besides its moves. */
export function describeOperations(turn: Turn, side: Side, child?: number): string | undefined {
  const { select, split, pass, resign = [], draw = [], offer_draw = [] } = turn;
  const on = (deed: string, boards: number[]) =>
    boards.length > 0 && `${deed}${boards.length > 1 ? 's' : ''} ${list(boards)}`;
  const deeds = [
    on('resigned board', resign),
    on('took a draw on board', draw),
    select && `made a Selection of board ${select.board}`,
    split && `branched board ${split.board} to ${child}`,
    pass && `passed a chip from ${pass.from} to ${pass.to}`,
    on('offers a draw on board', offer_draw),
  ].flatMap(deed => deed || []);
  return deeds.length > 0 ? `${sideName(side)} ${list(deeds)}.` : undefined;
}

export const OPERATION_NAMES = { select: 'Selection', split: 'Branching', pass: 'Pass' };
