// These come first, so that every component's style sheet can override them.
import './lib/styles/base.css';
import './lib/styles/forms.css';
import './lib/styles/utilities.css';
import './lib/styles/labels.css';
import { render } from 'preact';
import { GamePage, type GamePart } from './features/join/GameLoader';
import { path } from './lib/router';
import { lazy } from './lib/ui/lazy';
import { Message } from './lib/ui/Page';
import { Lobby } from './pages/LobbyPage';
import { PlayPage } from './pages/PlayPage';

const Screen = lazy(async () => (await import('./pages/ScreenPage')).Screen);

const GAME_PAGES = new Map<string, GamePart>([
  ['', PlayPage],
  ['tree', lazy(async () => (await import('./pages/TreePage')).TreePage)],
  ['replay', lazy(async () => (await import('./pages/ReplayPage')).ReplayPage)],
  ['sheet', lazy(async () => (await import('./pages/ScoreSheetPage')).ScoreSheet)],
  ['desk', lazy(async () => (await import('./pages/CommentatorPage')).Desk)],
  ['debrief', lazy(async () => (await import('./pages/DebriefPage')).DebriefPage)],
]);

const NewEvent = lazy(async () => (await import('./pages/NewEventPage')).NewEventPage);
const CodePage = lazy(async () => (await import('./pages/TeamCodePage')).CodePage);

const EVENT_PAGES = new Map([
  ['', lazy(async () => (await import('./pages/EventPage')).EventPage)],
  ['projector', lazy(async () => (await import('./pages/ProjectorPage')).Projector)],
  ['team', lazy(async () => (await import('./pages/TeamPage')).TeamPage)],
  ['register', lazy(async () => (await import('./pages/RegisterPage')).Register)],
  ['desk', lazy(async () => (await import('./pages/EventAdminPage')).DeskPage)],
  ['cards', lazy(async () => (await import('./pages/TeamCardsPage')).Cards)],
  ['report', lazy(async () => (await import('./pages/ProgressReportPage')).Report)],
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
