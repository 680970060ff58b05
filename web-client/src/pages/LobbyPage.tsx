import { plural, t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { Challenges } from '../features/lobby/Challenges';
import { ClubCards } from '../features/lobby/ClubCards';
import { EventCards } from '../features/lobby/EventCards';
import { GameCards, HideResults, isOwnTurn } from '../features/lobby/GameCards';
import { GuestStarts } from '../features/lobby/GuestStarts';
import { Showpiece } from '../features/lobby/Showpiece';
import { Starts } from '../features/lobby/Starts';
import { ThisComputer } from '../features/lobby/ThisComputer';
import { gameApi } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { tabStorage } from '../lib/storage';
import { useLoad, useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Link, Page } from '../lib/ui/Page';
import type { GameList, GameSummary } from '../protocol';
import { currentSeat, ownGames } from '../state/credentials/games';
import './LobbyPage.css';

const REFRESH = 5_000;
const MAY_CREATE = 'may-create';

/** A summary is as late as its game's broadcast, and a seat is not. */
async function undelayed(game: GameSummary): Promise<GameSummary> {
  const token = game.setup.delay_s > 0 && currentSeat(game.id)?.token;
  const view = token && (await gameApi.view(game.id, token).catch(() => undefined));
  return view ? { ...game, phase: view.progress.phase, to_move: view.state.to_move, ply: view.state.ply } : game;
}

async function loadOwnGames(): Promise<GameList> {
  const games = await gameApi.games(ownGames());
  return { ...games, live: await Promise.all(games.live.map(undelayed)) };
}

export default function LobbyPage() {
  const lobby = useLoad(gameApi.lobby, null, REFRESH);
  const own = useLoad(loadOwnGames, null, REFRESH).value;
  const server = useLoadWithRetry(gameApi.server, null).value;
  // Until it is known, neither form is shown, so that nothing is typed into the wrong one.
  const mayCreate = server?.may_create ?? tabStorage.get<boolean>(MAY_CREATE) ?? (lobby.error ? true : undefined);
  useEffect(() => server && tabStorage.set(MAY_CREATE, server.may_create), [server]);
  const { live, recent, challenges = [] } = lobby.value ?? {};
  const due = own?.live.filter(isOwnTurn) ?? [];
  const mine = [
    ...due,
    ...(own?.live.filter(game => !isOwnTurn(game)) ?? []),
    ...(own?.recent.filter(({ phase, setup }) => !(setup.open && phase === 'aborted')) ?? []),
  ];
  useTitle(due.length > 0 ? t`● Your turn – Branchess` : t`Branchess`);

  return (
    <Page class="lobby">
      <header class="welcome">
        <h1>{t`Business Chess`}</h1>
        <p>
          {t`Two teams, one game, up to five boards.`}{' '}
          {due[0] && (
            <Link
              to={`/games/${due[0].id}`}
            >{t`It is your turn in ${plural(due.length, { one: '# game', other: '# games' })}.`}</Link>
          )}
        </p>
        {server && <ThisComputer server={server} />}
        <ClubCards />
      </header>
      <Showpiece live={live} />
      {mayCreate === false && <GuestStarts />}
      {mayCreate && <Starts server={server} challenges={challenges} />}
      <div class="lists stack">
        {Boolean(lobby.error) && (
          <p class="error">
            {messageOf(lobby.error)} {t`These lists come back by themselves.`}
          </p>
        )}
        {mine.length > 0 && <GameCards title={t`Your games`} games={mine} />}
        {challenges.length > 0 && <Challenges games={challenges} />}
        <EventCards />
        <GameCards
          title={t`Live games`}
          games={live}
          empty={mayCreate === false ? t`Nobody is playing.` : t`Nobody is playing. Start a game above.`}
        />
        <GameCards title={t`Recent games`} games={recent} empty={t`Finished games will appear here.`}>
          <HideResults />
        </GameCards>
      </div>
    </Page>
  );
}
