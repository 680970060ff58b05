import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './style/base.css';
import './style/controls.css';
import './style/board.css';
import './style/pieces.css';
import './style/look.css';
import './style/lobby.css';
import './style/play.css';
import './style/pane.css';
import './style/panel.css';
import './style/room.css';
import './style/study.css';
import './style/coverage.css';
import { render } from 'preact';
import { Lobby } from './lobby/Lobby';
import { GamePage, type GamePart } from './play/GamePage';
import { PlayPage } from './play/Play';
import { path } from './router';
import { lazy } from './ui/Lazy';
import { Message } from './ui/Page';

const Screen = lazy(async () => (await import('./screen/Screen')).Screen);

const GAME_PAGES = new Map<string, GamePart>([
  ['', PlayPage],
  ['tree', lazy(async () => (await import('./review/ReviewPage')).TreePage)],
  ['replay', lazy(async () => (await import('./review/ReviewPage')).ReplayPage)],
  ['sheet', lazy(async () => (await import('./review/ScoreSheet')).ScoreSheet)],
  ['desk', lazy(async () => (await import('./desk/Desk')).Desk)],
  ['debrief', lazy(async () => (await import('./debrief/DebriefPage')).DebriefPage)],
]);

const NewEvent = lazy(async () => (await import('./event/setup/NewEvent')).NewEventPage);
const CodePage = lazy(async () => (await import('./event/team/CodePage')).CodePage);

const EVENT_PAGES = new Map([
  ['', lazy(async () => (await import('./event/public/EventPage')).EventPage)],
  ['projector', lazy(async () => (await import('./event/public/Projector')).Projector)],
  ['team', lazy(async () => (await import('./event/team/TeamPage')).TeamPage)],
  ['register', lazy(async () => (await import('./event/team/Register')).Register)],
  ['desk', lazy(async () => (await import('./event/desk/DeskPage')).DeskPage)],
  ['cards', lazy(async () => (await import('./event/desk/Cards')).Cards)],
  ['report', lazy(async () => (await import('./event/desk/Report')).Report)],
]);

function App() {
  const [, kind, id = '', part = ''] = /^\/(games|events)\/([\w-]+)(?:\/(\w+))?$/.exec(path.value) ?? [];
  if (kind === 'games' && (part === 'hall' || part === 'overlay' || part === 'embed')) {
    return <Screen key={path.value} id={id} kind={part} />;
  }
  // Only the read-only pages are served to a frame, and none of them may lead on to another inside it.
  if (top !== self) return null;
  if (path.value === '/') return <Lobby />;
  if (path.value === '/join') return <CodePage />;
  if (path.value === '/events/new') return <NewEvent />;
  const [Part, EventPart] = [GAME_PAGES.get(part), EVENT_PAGES.get(part)];
  if (kind === 'games' && Part) return <GamePage key={path.value} id={id} Part={Part} />;
  if (kind === 'events' && EventPart) return <EventPart key={path.value} id={id} />;
  return <Message title="No such page">Check the link, or start from the lobby.</Message>;
}

const root = document.getElementById('app');
if (root) render(<App />, root);
