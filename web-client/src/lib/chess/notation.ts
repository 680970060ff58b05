import { t } from '@lingui/core/macro';

const FIGURINES: Record<string, string> = { K: '♔', Q: '♕', R: '♖', B: '♗', N: '♘' };

/** Moves in SAN, with pictures for the pieces' letters. */
export const figurine = (moves: string): string => moves.replace(/[KQRBN]/g, letter => FIGURINES[letter] ?? letter);

const PIECES: Record<string, string> = { K: t`king`, Q: t`queen`, R: t`rook`, B: t`bishop`, N: t`knight` };
const CASTLINGS: Record<string, string> = { 'O-O': t`castles short`, 'O-O-O': t`castles long` };
/** What may follow the square in SAN. */
const SUFFIXES: Record<string, string> = {
  '=Q': t`promotes to queen`,
  '=R': t`promotes to rook`,
  '=B': t`promotes to bishop`,
  '=N': t`promotes to knight`,
  '+': t({ message: 'check', context: 'attack on the king' }),
  '#': t`checkmate`,
};

function spokenStem(stem: string): string {
  const [piece = '', square] = stem.replace(/[KQRBN]/, letter => `${PIECES[letter]} `).split(/ ?x(?=[a-h]\d)/);
  return square ? t({ message: `${piece} takes ${square}`, comment: 'Read aloud: “knight takes f3”.' }) : piece;
}

/** A move as it is said aloud: "knight takes f3, check". */
export function spokenMove(san: string): string {
  const [stem = '', ...suffixes] = san.split(/(?=[=+#])/);
  return [CASTLINGS[stem] ?? spokenStem(stem), ...suffixes.map(suffix => SUFFIXES[suffix])].join(', ');
}

/** Numbers a move played `after` plies from `fen`. Black's move gets a number only if it opens a line. */
export function numberedMove(fen: string, after: number, san: string, opensLine: boolean): string {
  const [, turn, , , , number] = fen.split(' ');
  const ply = 2 * (Number(number) - 1) + Number(turn === 'b') + after;
  return ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : opensLine ? `${(ply + 1) / 2}… ${san}` : san;
}

/** Moves in SAN from a position on, numbered and with pictures for the pieces and hyphens that do not break. */
export const numberedLine = (fen: string, moves: string[]): string =>
  figurine(moves.map((san, index) => numberedMove(fen, index, san, index === 0)).join(' ')).replace(/-/g, '‑');
