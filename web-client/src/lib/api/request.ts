import { t } from '@lingui/core/macro';
import type { ErrorBody, ErrorCode, ProblemView } from '../../protocol';
import { serverMessage } from '../language/server';
import { preference } from '../storage';

const LARGE_WITHIN = 150_000;

/** A failed request, with a message for the user. The code `offline` means that no answer came. */
export class RequestError extends Error {
  constructor(
    readonly code: ErrorCode | 'offline',
    message: string,
    readonly kind?: ProblemView['kind'],
  ) {
    super(message);
  }
}

export const refusal = (problem: ProblemView) => new RequestError(problem.code, serverMessage(problem), problem.kind);

export const offlineError = () =>
  new RequestError('offline', t`The server cannot be reached. Check your connection and try again.`);

export const hasErrorCode = (error: unknown, code: RequestError['code']): boolean =>
  error instanceof RequestError && error.code === code;

export const isOffline = (error: unknown): boolean => hasErrorCode(error, 'offline');

/** Whether trying again later may work. */
export const isTransient = (error: unknown): boolean =>
  isOffline(error) || hasErrorCode(error, 'unavailable') || hasErrorCode(error, 'rate_limited');

export const retryDelay = (): Promise<void> => new Promise(resolve => setTimeout(resolve, 1_000));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The key that a server started with `--organiser-key` requires for creating games and events. */
export const organiserKey = preference('organiser-key', '');

/** Resolves to what `read` takes from a successful response, and otherwise throws a `RequestError`. */
async function request<T>(
  path: string,
  init: RequestInit,
  token: string | undefined,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  let error: ErrorBody['error'] | undefined;
  try {
    // untranslated: HTTP.
    const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(path, { headers, signal: AbortSignal.timeout(15_000), ...init });
    if (response.ok) return await read(response);
    ({ error } = await response.json());
  } catch {
    throw offlineError();
  }
  throw error ? refusal(error) : offlineError();
}

export const call = <T>(path: string, body?: object, token?: string, method = body ? 'POST' : 'GET'): Promise<T> =>
  request(path, { method, body: body && JSON.stringify(body) }, token, response => response.json());

/** Posts a body that may be large, with a longer timeout. */
export const upload = <T>(path: string, body: Blob, token = organiserKey.value, method = 'POST'): Promise<T> =>
  request(path, { method, body, signal: AbortSignal.timeout(LARGE_WITHIN) }, token, answer => answer.json());

/** Fetches a file. A plain link would not do, since a token may only be sent in a header. */
export const fetchFile = (path: string, token?: string): Promise<Blob> =>
  request(path, { signal: AbortSignal.timeout(LARGE_WITHIN) }, token, response => response.blob());
