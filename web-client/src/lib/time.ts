import { count } from './text';

/** Formats a time of day, with its date unless that is today. */
export function formatTime(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
}

/** Formats a time as the value of a `datetime-local` input. */
export const toLocalInputValue = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function formatMinutes(minutes: number): string {
  if (minutes >= 2 * 24 * 60) return count(Math.round(minutes / (24 * 60)), 'day');
  const whole = Math.round(minutes);
  if (whole < 90) return `${whole} min`;
  return `${Math.floor(whole / 60)} h${whole % 60 ? ` ${whole % 60} min` : ''}`;
}

/** A countdown: seconds, unless it is long. */
export const formatWait = (seconds: number): string => (seconds > 600 ? formatMinutes(seconds / 60) : `${seconds} s`);

/** Exactly, in the largest unit that goes into it. */
export function formatSeconds(seconds: number): string {
  if (seconds % 86_400 === 0) return count(seconds / 86_400, 'day');
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds >= 3600) return formatMinutes(seconds / 60);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
