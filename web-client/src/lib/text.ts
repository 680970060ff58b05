export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

export const formatPoints = (n: number): string => (Number.isInteger(n) ? `${n}` : `${Math.floor(n) || ''}½`);

/** Game points, which need not be halves. */
export const formatDecimal = (n: number): string => String(Math.round(100 * n) / 100);

/** "1", "1 and 2", "1, 2 and 4". */
export const list = (items: (string | number)[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

/** The same for names that the server takes for one. */
export const nameKey = (name: string): string => name.toLowerCase().trim().split(/\s+/).join(' ');

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** "+1.50", "−0.25", "0.00" */
export function signed(n: number, places: number): string {
  const text = Math.abs(n).toFixed(places);
  return Number(text) === 0 ? text : `${n > 0 ? '+' : '−'}${text}`;
}
