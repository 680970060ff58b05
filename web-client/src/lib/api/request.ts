import type { ErrorBody, ErrorCode } from '../../protocol';
import { preference } from '../storage';

/** A request that failed, with a message fit to show. `offline` means that no answer came. */
export class Refused extends Error {
  constructor(
    readonly code: ErrorCode | 'offline',
    message: string,
  ) {
    super(message);
  }
}

export const offline = () =>
  new Refused('offline', 'The server cannot be reached. Check your connection and try again.');

export const isRefusal = (error: unknown, code: Refused['code']): boolean =>
  error instanceof Refused && error.code === code;

export const isOffline = (error: unknown): boolean => isRefusal(error, 'offline');

/** Trying again later may work. */
export const isPassing = (error: unknown): boolean =>
  isOffline(error) || isRefusal(error, 'unavailable') || isRefusal(error, 'rate_limited');

export const beforeTryingAgain = (): Promise<void> => new Promise(resolve => setTimeout(resolve, 1_000));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What a server started with `--organiser-key` asks of those who create games and events. */
export const organiserKey = preference('organiser-key', '');

/** Resolves to a good answer's content, which `read` takes from it. */
async function request<T>(
  path: string,
  init: RequestInit,
  token: string | undefined,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  let error: ErrorBody['error'] | undefined;
  try {
    const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(path, { headers, signal: AbortSignal.timeout?.(15_000), ...init });
    if (response.ok) return await read(response);
    ({ error } = await response.json());
  } catch {
    throw offline();
  }
  throw error ? new Refused(error.code, error.message) : offline();
}

export const call = <T>(path: string, body?: object, token?: string, method = body ? 'POST' : 'GET'): Promise<T> =>
  request(path, { method, body: body && JSON.stringify(body) }, token, response => response.json());

/** For a body that may be large, and so is given longer. */
export const upload = <T>(path: string, body: Blob): Promise<T> =>
  request(path, { method: 'POST', body, signal: AbortSignal.timeout?.(150_000) }, organiserKey.value, answer =>
    answer.json(),
  );

/** Not a plain link, since a token may go in a header only. */
export const fetchFile = (path: string, token?: string): Promise<Blob> =>
  request(path, {}, token, response => response.blob());
