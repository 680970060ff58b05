/** Finding the moves and lines in a chat message. */

import { fenAfter } from '../../lib/chess/moves';
import { parseTypedMove } from '../../lib/chess/typedMove';
import type { ChatLine, Spot, State } from '../../protocol';
import { branchesAt, lineOf } from '../game/queries';

/** A position that a line could start from. */
export interface LineStart {
  spot: Spot;
  board: number;
  fen: string;
}

export interface Mention extends LineStart {
  /** In SAN. */
  moves: string[];
}

export type Segment = { text: string; mention?: Mention };

/** A move, or else a word, so that no move is found in the middle of one. A file may be in look-alike Cyrillic. */
const MOVE_OR_WORD =
  /(?:\d+(?:\.+|…)\s*)?([O0]-[O0](?:-[O0])?|(?:Кр|[\p{Lu}kqrn♔-♘♚-♞])?[a-hасе]?[1-8]?[xх-]?[a-hасе][1-8](?:=?\p{Lu})?)[+#]?(?![\p{L}\d])|[\p{L}\d]+/gu;

/** "board 2" or "2-я доска", in any of the languages, since the people in one room may each write their own. */
const NAMED_BOARD =
  /(?:^|[^\p{L}\d])(?:(?:board|on|доск\p{L}+|tablero|տախտակ\p{L}*|[#№]) ?([1-5])(?![\p{L}\d])|([1-5])-\p{L}{1,3} (?:доск|տախտակ))/giu;

function lastNamedBoard(text: string): number {
  const [, afterWord, beforeWord] = [...text.matchAll(NAMED_BOARD)].at(-1) ?? [];
  return Number(afterWord ?? beforeWord);
}

/** The position that the writer was looking at, and then every board's at the time. */
export function lineStartsOf(state: State, start: string, { ply, about }: ChatLine): LineStart[] {
  const spots = [...(about ? [about] : []), ...branchesAt(state, ply).map(({ id }) => ({ branch: id, ply, line: [] }))];
  return spots.flatMap(spot => {
    const branch = state.branches[spot.branch - 1];
    const fen = branch && fenAfter(start, [...lineOf(state, branch).slice(0, spot.ply), ...spot.line]);
    return branch && fen ? [{ spot, board: branch.board, fen }] : [];
  });
}

/** As many of `words` as are legal one after another. */
function legalPrefix(fen: string | undefined, [word, ...rest]: string[]): string[] {
  const typed = fen && word ? parseTypedMove(fen, word) : undefined;
  if (!fen || typed?.kind !== 'move') return [];
  return [typed.move.san, ...legalPrefix(fenAfter(fen, [typed.move.san]), rest)];
}

/**
 * Cuts a message into plain text and lines. Moves with only spaces between them are one line. A line belongs to the
 * board last named before it ("board 2") and to no other, or else to the start from which most of it can be played.
 */
export function segments(text: string, findStarts: () => LineStart[]): Segment[] {
  const matches = [...text.matchAll(MOVE_OR_WORD)].filter(([, move]) => move);
  const found = matches.map(match => ({
    word: match[1] ?? '',
    from: match.index,
    to: match.index + match[0].length,
  }));
  const starts = found.length ? findStarts() : [];
  const parts: Segment[] = [];
  let done = 0;

  for (const [index, first] of found.entries()) {
    if (first.from < done) continue;
    const gap = found.findIndex((move, i) => i > index && /[^\s!?]/.test(text.slice(found[i - 1]?.to, move.from)));
    const run = found.slice(index, gap < 0 ? undefined : gap);
    const named = lastNamedBoard(text.slice(0, first.from));
    // Whoever names a board means its position in the game, rather than the analysis line that they happen to be on.
    const depth = ({ spot }: LineStart) => (named ? spot.line.length : 0);
    const [mention] = starts
      .filter(({ board }) => !named || board === named)
      .map(start => ({
        ...start,
        moves: legalPrefix(
          start.fen,
          run.map(move => move.word),
        ),
      }))
      .filter(({ moves }) => moves.length)
      .sort((a, b) => b.moves.length - a.moves.length || depth(a) - depth(b));
    const last = mention && run[mention.moves.length - 1];
    if (!last) continue;
    parts.push({ text: text.slice(done, first.from) }, { text: text.slice(first.from, last.to), mention });
    done = last.to;
  }
  return [...parts, { text: text.slice(done) }].filter(part => part.text);
}
