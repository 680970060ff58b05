import { useState } from 'preact/hooks';
import { Operations } from '../features/help/Operations';
import { ImportButton } from '../features/import/ImportButton';
import { EventCards } from '../features/lobby/EventCards';
import { GameCards, HideResults } from '../features/lobby/GameCards';
import { NewGameForm } from '../features/new-game/NewGameForm';
import { OrganiserKeyField } from '../features/new-game/OrganiserKeyField';
import { startSolo } from '../features/new-game/start';
import { gameApi } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { Button } from '../lib/ui/Button';
import { FormError } from '../lib/ui/fields';
import { useLoad, useLoadWithRetry, useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { ownGames } from '../state/credentials/games';
import './LobbyPage.css';

const REFRESH = 5_000;

export default function LobbyPage() {
  const lobby = useLoad(gameApi.lobby, null, REFRESH);
  const own = useLoad(() => gameApi.games(ownGames()), null, REFRESH).value;
  const server = useLoadWithRetry(gameApi.server, null).value;
  const levels = server?.computer_levels ?? 0;
  const [level, setLevel] = useState(0);
  const solo = useRequest();
  const playTheComputer = () => {
    setLevel(level || 1);
    document.querySelector<HTMLElement>('.new-game')?.scrollIntoView({ block: 'nearest' });
    document.querySelector<HTMLElement>('.new-game [autocomplete=nickname]')?.focus();
  };
  useTitle('Branchess');

  const mine = own ? [...own.live, ...own.recent] : [];
  return (
    <Page class="lobby">
      <section class="welcome stack">
        <h1>Business Chess</h1>
        <p class="lead">
          Two teams, one game, up to five boards. Each branch carries chips, and is worth its result times its chips.
        </p>
        <Operations />
        {server?.needs_key && <OrganiserKeyField />}
        <div class="row">
          <Button class="primary" onClick={() => solo.run(() => startSolo(true))}>
            Try it alone
          </Button>
          {levels > 0 && <Button onClick={playTheComputer}>Play the computer</Button>}
          <ImportButton levels={levels} />
        </div>
        <div class="row aside">
          <span class="muted">Alone, you play both sides, with a guide for the first game.</span>
          <Button class="link" onClick={() => solo.run(() => startSolo(false))}>
            Skip the guide
          </Button>
        </div>
        <FormError text={solo.error} />
      </section>
      <NewGameForm levels={levels} level={level} onLevel={setLevel} />
      <div class="lists stack">
        {Boolean(lobby.error) && <p class="error">{messageOf(lobby.error)} These lists come back by themselves.</p>}
        <EventCards />
        {mine.length > 0 && <GameCards title="Your games" games={mine} />}
        <GameCards
          title="Live games"
          games={lobby.value?.live}
          empty="Nobody is playing. Create a game and invite a team."
        />
        <GameCards title="Recent games" games={lobby.value?.recent} empty="Finished games will appear here.">
          <HideResults />
        </GameCards>
      </div>
    </Page>
  );
}
