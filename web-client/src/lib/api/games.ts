import type {
  Action,
  Advice,
  Attempt,
  AttemptResult,
  CreatedGame,
  Debrief,
  Exercise,
  GameHistory,
  GameId,
  GameList,
  GameView,
  InviteView,
  Joined,
  JoinRequest,
  Message,
  NewGame,
  PushKey,
  Receipt,
  Review,
  ScenarioView,
  ServerInfo,
  StartPosition,
} from '../../protocol';
import { inLanguage } from '../language/server';
import { call, organiserKey } from './request';

export const gamePath = (id: GameId): string => `/api/v1/games/${id}`;

/** With `since`, the server sends the events after that `seq` in place of a snapshot. */
export function gameSocketUrl(id: GameId, coverage: boolean, hall: boolean, since?: number): string {
  const query = `coverage=${coverage}${hall ? '&hall=true' : ''}${since === undefined ? '' : `&since=${since}`}`;
  return `${location.origin.replace('http', 'ws')}${gamePath(id)}/ws?${query}`;
}

export const gameApi = {
  server: () => call<ServerInfo>('/api/v1/server'),
  pushKey: () => call<PushKey>('/api/v1/push-key'),
  lobby: () => call<GameList>('/api/v1/games'),
  games: (ids: GameId[]) => call<GameList>(`/api/v1/games?ids=${ids.join(',')}`),
  scenarios: () => call<ScenarioView[]>('/api/v1/scenarios'),
  position: (text: string) => call<StartPosition>(inLanguage(`/api/v1/position?text=${encodeURIComponent(text)}`)),
  create: (game: NewGame) => call<CreatedGame>('/api/v1/games', game, organiserKey.value),
  view: (id: GameId, token?: string) => call<GameView>(gamePath(id), undefined, token),
  history: (id: GameId, token?: string) => call<GameHistory>(`${gamePath(id)}/history`, undefined, token),
  coverage: (id: GameId, token?: string) => call<Message[]>(`${gamePath(id)}/coverage`, undefined, token),
  delete: (id: GameId, secret: string) => call<object>(gamePath(id), undefined, secret, 'DELETE'),
  exercises: () => call<Exercise[]>('/api/v1/exercises'),
  advice: (id: GameId, token?: string) => call<Advice>(`${gamePath(id)}/advice`, undefined, token),
  review: (id: GameId, token?: string) => call<Review>(`${gamePath(id)}/review`, undefined, token),
  attempt: (id: GameId, attempt: Attempt, token?: string) =>
    call<AttemptResult>(`${gamePath(id)}/review/attempts`, attempt, token),
  debrief: (id: GameId, token: string) => call<Debrief>(inLanguage(`${gamePath(id)}/debrief`), undefined, token),
  invite: (id: GameId, invite: string) => call<InviteView>(`${gamePath(id)}/invite`, { invite }),
  join: (id: GameId, request: JoinRequest) => call<Joined>(`${gamePath(id)}/join`, request),
  act: (id: GameId, token: string, action: Action) => call<Receipt>(`${gamePath(id)}/actions`, action, token),
};
