import { Challenges } from '../features/lobby/Challenges';
import { EventCards } from '../features/lobby/EventCards';
import { GameCards, HideResults, isOwnTurn } from '../features/lobby/GameCards';
import { Showpiece } from '../features/lobby/Showpiece';
import { Starts } from '../features/lobby/Starts';
import { gameApi } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { count } from '../lib/text';
import { useLoad, useLoadWithRetry, useTitle } from '../lib/ui/hooks';
import { Link, Page } from '../lib/ui/Page';
import { ownGames } from '../state/credentials/games';
import './LobbyPage.css';

const REFRESH = 5_000;

export default function LobbyPage() {
  const lobby = useLoad(gameApi.lobby, null, REFRESH);
  const own = useLoad(() => gameApi.games(ownGames()), null, REFRESH).value;
  const server = useLoadWithRetry(gameApi.server, null).value;
  const { live, recent, challenges = [] } = lobby.value ?? {};
  const due = own?.live.filter(isOwnTurn) ?? [];
  const mine = [...due, ...(own?.live.filter(game => !isOwnTurn(game)) ?? []), ...(own?.recent ?? [])];
  useTitle(due.length > 0 ? '● Your turn – Branchess' : 'Branchess');

  return (
    <Page class="lobby">
      <header class="welcome">
        <h1>Business Chess</h1>
        <p>
          Two teams, one game, up to five boards.{' '}
          {due[0] && <Link to={`/games/${due[0].id}`}>It is your turn in {count(due.length, 'game')}.</Link>}
        </p>
      </header>
      <Showpiece live={live} />
      <Starts server={server} challenges={challenges} />
      <div class="lists stack">
        {Boolean(lobby.error) && <p class="error">{messageOf(lobby.error)} These lists come back by themselves.</p>}
        {mine.length > 0 && <GameCards title="Your games" games={mine} />}
        {challenges.length > 0 && <Challenges games={challenges} />}
        <EventCards />
        <GameCards title="Live games" games={live} empty="Nobody is playing. Start a game above." />
        <GameCards title="Recent games" games={recent} empty="Finished games will appear here.">
          <HideResults />
        </GameCards>
      </div>
    </Page>
  );
}
