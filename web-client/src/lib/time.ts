import { count } from './text';

/** A time of day; with its date unless that is today. */
export function when(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
}

/** As a date-and-time field has it. */
export const local = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function span(minutes: number): string {
  if (minutes >= 2 * 24 * 60) return count(Math.round(minutes / (24 * 60)), 'day');
  const whole = Math.round(minutes);
  return whole < 90 ? `${whole} min` : `${Math.floor(whole / 60)} h ${whole % 60} min`;
}
