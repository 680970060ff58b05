import { t } from '@lingui/core/macro';
import { locales } from './language/i18n';

const formats = new Map<string, Intl.NumberFormat>();

/** A format takes far longer to make than to use, and a table has hundreds of numbers. */
function formatNumber(n: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify([locales(), options]);
  const format = formats.get(key) ?? new Intl.NumberFormat(locales(), { useGrouping: false, ...options });
  formats.set(key, format);
  return format.format(n);
}

export const formatPoints = (n: number): string => (Number.isInteger(n) ? `${n}` : `${Math.floor(n) || ''}½`);

/** Game points, which need not be halves. */
export const formatDecimal = (n: number): string => formatNumber(Math.round(100 * n) / 100, {});

/** "1.50" */
export const formatFixed = (n: number, places: number): string =>
  formatNumber(Number(n.toFixed(places)), { minimumFractionDigits: places, maximumFractionDigits: places });

/** "25%" for 0.25. */
export const formatPercent = (fraction: number): string =>
  formatNumber(Math.round(100 * fraction) / 100, { style: 'percent' });

/** "+1.50", "−0.25", "0.00" */
export function signed(n: number, places: number): string {
  const text = formatFixed(Math.abs(n), places);
  return Number(n.toFixed(places)) === 0 ? text : `${n > 0 ? '+' : '−'}${text}`;
}

/** "1", "1 and 2", "1, 2 and 4". */
export function list(items: (string | number)[], joint: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  const others = items.slice(0, -1).join(', ');
  const last = String(items.at(-1));
  return joint === 'and' ? t`${others} and ${last}` : t`${others} or ${last}`;
}

/** The same for names that the server takes for one. */
export const nameKey = (name: string): string => name.toLowerCase().trim().split(/\s+/).join(' ');

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Each with the language's full stop. */
export const sentences = (...all: string[]): string =>
  all.map(sentence => t({ message: `${sentence}.`, comment: 'Ends a sentence.' })).join(' ');
