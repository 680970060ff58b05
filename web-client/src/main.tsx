import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './style/base.css';
import './style/board.css';
import './style/lobby.css';
import './style/play.css';
import './style/pane.css';
import './style/panel.css';
import './style/room.css';
import './style/study.css';
import { render } from 'preact';
import { Lobby } from './lobby/Lobby';
import { GamePage } from './play/GamePage';
import { path } from './router';
import { Message } from './ui/Page';

function App() {
  if (path.value === '/') return <Lobby />;
  const id = /^\/games\/([\w-]+)$/.exec(path.value)?.[1];
  if (id) return <GamePage key={id} id={id} />;
  return <Message title="No such page">Check the link, or start from the lobby.</Message>;
}

const root = document.getElementById('app');
if (root) render(<App />, root);
