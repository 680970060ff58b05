const PIECES: Record<string, [figurine: string, name: string]> = {
  K: ['♔', 'king'],
  Q: ['♕', 'queen'],
  R: ['♖', 'rook'],
  B: ['♗', 'bishop'],
  N: ['♘', 'knight'],
};

/** Moves in SAN, with pictures for the pieces' letters. */
export const figurine = (moves: string): string => moves.replace(/[KQRBN]/g, letter => PIECES[letter]?.[0] ?? letter);

/** A move as it is said aloud: "knight takes f3, check". */
export const spokenMove = (san: string): string =>
  san
    .replace('O-O-O', 'castles long')
    .replace('O-O', 'castles short')
    .replace(/x(?=[a-h]\d)/, ' takes ')
    .replace('=', ', promotes to ')
    .replace(/[KQRBN]/g, letter => `${PIECES[letter]?.[1]} `)
    .replace('+', ', check')
    .replace('#', ', checkmate')
    .replace(/ +( |,|$)/g, '$1');

/** Numbers a move played `after` plies from `fen`. Black's move gets a number only if it opens a line. */
export function numberedMove(fen: string, after: number, san: string, opensLine: boolean): string {
  const [, turn, , , , number] = fen.split(' ');
  const ply = 2 * (Number(number) - 1) + Number(turn === 'b') + after;
  return ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : opensLine ? `${(ply + 1) / 2}… ${san}` : san;
}

/** Moves in SAN from a position on, numbered and with pictures for the pieces and hyphens that do not break. */
export const numberedLine = (fen: string, moves: string[]): string =>
  figurine(moves.map((san, index) => numberedMove(fen, index, san, index === 0)).join(' ')).replace(/-/g, '‑');
