import { plural, t } from '@lingui/core/macro';
import { locales } from './language/i18n';

/** Chromium has no names of months in Armenian, and would give English ones. */
const knowsDates = (): boolean => Intl.DateTimeFormat.supportedLocalesOf(locales()).length > 0;

const twoDigits = (n: number): string => String(n).padStart(2, '0');
const numericDate = (date: Date): string =>
  [date.getDate(), date.getMonth() + 1, date.getFullYear()].map(twoDigits).join('.');
const numericTime = (date: Date): string => [date.getHours(), date.getMinutes()].map(twoDigits).join(':');

function format(at: number, styles: { dateStyle?: 'medium'; timeStyle?: 'short' }): string {
  const date = new Date(at);
  if (knowsDates()) return date.toLocaleString(locales(), styles);
  return [styles.dateStyle && numericDate(date), styles.timeStyle && numericTime(date)].filter(Boolean).join(', ');
}

export const formatDate = (at: number): string => format(at, { dateStyle: 'medium' });

export const formatDateTime = (at: number): string => format(at, { dateStyle: 'medium', timeStyle: 'short' });

/** Formats a time of day, with its date unless that is today. */
export function formatTime(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return today ? format(at, { timeStyle: 'short' }) : formatDateTime(at);
}

/** Formats a time as the value of a `datetime-local` input. */
export const toLocalInputValue = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export const toDateInputValue = (at: number): string => toLocalInputValue(at).slice(0, 10);

const inDays = (days: number): string => plural(days, { one: '# day', other: '# days' });
const inHours = (hours: number): string => t`${hours} h`;
const inMinutes = (minutes: number): string => t`${minutes} min`;
const inSeconds = (seconds: number): string => t`${seconds} s`;

export function formatMinutes(minutes: number): string {
  if (minutes >= 2 * 24 * 60) return inDays(Math.round(minutes / (24 * 60)));
  const whole = Math.round(minutes);
  if (whole < 90) return inMinutes(whole);
  const hours = inHours(Math.floor(whole / 60));
  return whole % 60 ? `${hours} ${inMinutes(whole % 60)}` : hours;
}

/** A countdown: seconds, unless it is long. */
export const formatWait = (seconds: number): string =>
  seconds > 600 ? formatMinutes(seconds / 60) : inSeconds(seconds);

/** Exactly, in the largest unit that goes into it. */
export function formatSeconds(seconds: number): string {
  if (seconds % 86_400 === 0) return inDays(seconds / 86_400);
  if (seconds % 3600 === 0) return inHours(seconds / 3600);
  return seconds % 60 === 0 ? inMinutes(seconds / 60) : inSeconds(seconds);
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds >= 3600) return formatMinutes(seconds / 60);
  return seconds < 60 ? inSeconds(seconds) : `${inMinutes(Math.floor(seconds / 60))} ${inSeconds(seconds % 60)}`;
}
