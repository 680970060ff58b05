// These come first, so that every component's style sheet can override them.
import './lib/styles/base.css';
import './lib/styles/forms.css';
import './lib/styles/utilities.css';
import './lib/styles/labels.css';
import { t } from '@lingui/core/macro';
import { render } from 'preact';
import { GameLoader, type GamePageComponent } from './features/join/GameLoader';
import { installFallbacks } from './lib/fallbacks/install';
import { path } from './lib/router';
import { lazy } from './lib/ui/lazy';
import { MessagePage } from './lib/ui/Page';
import { guardPresses } from './lib/ui/presses';
import PlayPage from './pages/PlayPage';
import type { GameView } from './protocol';
import { keepBackup } from './state/credentials/backup';
import { currentSeat, gameCredentials } from './state/credentials/games';
import { hasCrowd, hasEnded } from './state/game/queries';

const ScreenPage = lazy(() => import('./pages/ScreenPage'));
const VotePage = lazy(() => import('./pages/VotePage'));

/** Whoever has only the address of a game with a crowd is one of that crowd. */
function GamePage({ view }: { view: GameView }) {
  const isVoter = hasCrowd(view.setup) && !hasEnded(view) && !currentSeat(view.id) && !gameCredentials(view.id).invites;
  return isVoter ? <VotePage view={view} /> : <PlayPage view={view} />;
}

const GAME_PAGES = new Map<string, GamePageComponent>([
  ['', GamePage],
  ['vote', VotePage],
  ['tree', lazy(() => import('./pages/TreePage'))],
  ['replay', lazy(() => import('./pages/ReplayPage'))],
  ['sheet', lazy(() => import('./pages/ScoreSheetPage'))],
  ['desk', lazy(() => import('./pages/CommentatorPage'))],
  ['review', lazy(() => import('./pages/MistakesPage'))],
  ['debrief', lazy(() => import('./pages/DebriefPage'))],
]);

const LobbyPage = lazy(() => import('./pages/LobbyPage'));
const NewEventPage = lazy(() => import('./pages/NewEventPage'));
const ExercisesPage = lazy(() => import('./pages/ExercisesPage'));
const TeamCodePage = lazy(() => import('./pages/TeamCodePage'));
const NewClubPage = lazy(() => import('./pages/NewClubPage'));
const ComputerPage = lazy(() => import('./pages/ComputerPage'));

const CLUB_PAGES = new Map([
  ['', lazy(() => import('./pages/ClubPage'))],
  ['desk', lazy(() => import('./pages/ClubAdminPage'))],
  ['cards', lazy(() => import('./pages/ClubCardsPage'))],
  ['progress', lazy(() => import('./pages/ClubProgressPage'))],
]);

const EVENT_PAGES = new Map([
  ['', lazy(() => import('./pages/EventPage'))],
  ['projector', lazy(() => import('./pages/ProjectorPage'))],
  ['team', lazy(() => import('./pages/TeamPage'))],
  ['register', lazy(() => import('./pages/RegisterPage'))],
  ['desk', lazy(() => import('./pages/EventAdminPage'))],
  ['cards', lazy(() => import('./pages/TeamCardsPage'))],
  ['report', lazy(() => import('./pages/ProgressReportPage'))],
]);

function App() {
  const [, kind, id = '', page = ''] = /^\/(games|events|clubs)\/([\w-]+)(?:\/(\w+))?$/.exec(path.value) ?? [];
  if (kind === 'games' && (page === 'hall' || page === 'overlay' || page === 'embed')) {
    return <ScreenPage key={path.value} id={id} kind={page} />;
  }
  // Only the read-only pages may be framed. This also stops navigation from one of them to another page in the frame.
  if (top !== self) return null;
  if (path.value === '/') return <LobbyPage />;
  if (path.value === '/join') return <TeamCodePage />;
  if (path.value === '/exercises') return <ExercisesPage />;
  if (path.value === '/events/new') return <NewEventPage />;
  if (path.value === '/clubs/new') return <NewClubPage />;
  if (path.value === '/computer') return <ComputerPage />;
  const [Component, EventPage, ClubPage] = [GAME_PAGES.get(page), EVENT_PAGES.get(page), CLUB_PAGES.get(page)];
  if (kind === 'games' && Component) return <GameLoader key={path.value} id={id} Component={Component} />;
  if (kind === 'events' && EventPage) return <EventPage key={path.value} id={id} />;
  if (kind === 'clubs' && ClubPage) return <ClubPage key={path.value} id={id} />;
  return <MessagePage title={t`No such page`}>{t`Check the link, or start from the lobby.`}</MessagePage>;
}

// True in Safari, and in every browser on iOS. Others get no cookie, since one goes to every port of its host.
// untranslated: a name.
const losesStorage = navigator.vendor.startsWith('Apple');

export async function start(): Promise<void> {
  // A frame on another site gets neither this site's storage nor its cookies.
  await Promise.all([installFallbacks(), top === self && losesStorage && keepBackup()]);
  // public/start.js reads this.
  document.documentElement.dataset.started = '';
  guardPresses();
  render(<App />, document.getElementById('app') as HTMLElement);
}
