import type {
  Action,
  CreatedGame,
  ErrorBody,
  ErrorCode,
  GameId,
  GameList,
  GameView,
  InviteView,
  Joined,
  JoinRequest,
  NewGame,
  Receipt,
  ServerInfo,
} from './protocol';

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

export const isOffline = (error: unknown): boolean => error instanceof Refused && error.code === 'offline';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const gamePath = (id: GameId): string => `/api/v1/games/${id}`;

async function call<T>(path: string, body?: object, token?: string): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(15_000),
    });
    answer = await response.json();
  } catch {
    throw offline();
  }
  if (response.ok) return answer as T;
  const { error } = answer as Partial<ErrorBody>;
  throw error ? new Refused(error.code, error.message) : offline();
}

export const api = {
  server: () => call<ServerInfo>('/api/v1/server'),
  lobby: () => call<GameList>('/api/v1/games'),
  games: (ids: GameId[]) => call<GameList>(`/api/v1/games?ids=${ids.join(',')}`),
  create: (game: NewGame) => call<CreatedGame>('/api/v1/games', game),
  view: (id: GameId) => call<GameView>(gamePath(id)),
  invite: (id: GameId, invite: string) => call<InviteView>(`${gamePath(id)}/invite`, { invite }),
  join: (id: GameId, request: JoinRequest) => call<Joined>(`${gamePath(id)}/join`, request),
  act: (id: GameId, token: string, action: Action) => call<Receipt>(`${gamePath(id)}/actions`, action, token),
};
