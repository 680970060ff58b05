const FIGURES: Record<string, [figurine: string, name: string]> = {
  K: ['♔', 'king'],
  Q: ['♕', 'queen'],
  R: ['♖', 'rook'],
  B: ['♗', 'bishop'],
  N: ['♘', 'knight'],
};

/** Moves in SAN, with pictures for the pieces' letters. */
export const figurine = (moves: string): string => moves.replace(/[KQRBN]/g, letter => FIGURES[letter]?.[0] ?? letter);

/** A move as it is said aloud: "knight takes f3, check". */
export const spoken = (san: string): string =>
  san
    .replace('O-O-O', 'castles long')
    .replace('O-O', 'castles short')
    .replace(/x(?=[a-h]\d)/, ' takes ')
    .replace('=', ', promotes to ')
    .replace(/[KQRBN]/g, letter => `${FIGURES[letter]?.[1]} `)
    .replace('+', ', check')
    .replace('#', ', checkmate')
    .replace(/ +( |,|$)/g, '$1');

/** A move played `after` that many from a position, with its number. Black's has one only if it opens a line. */
export function numbered(fen: string, after: number, san: string, opensLine: boolean): string {
  const [, turn, , , , number] = fen.split(' ');
  const ply = 2 * (Number(number) - 1) + Number(turn === 'b') + after;
  return ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : opensLine ? `${(ply + 1) / 2}… ${san}` : san;
}
