const WORTH: Record<string, number> = { P: 1, N: 3, B: 3, R: 5, Q: 9, p: -1, n: -3, b: -3, r: -5, q: -9 };

/** White's lead in pawns, as the pieces stand. */
export const materialLead = (fen: string): number =>
  [...(fen.split(' ')[0] ?? '')].reduce((lead, letter) => lead + (WORTH[letter] ?? 0), 0);
