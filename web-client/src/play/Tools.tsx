import { gamePath } from '../api';
import { hasEnded } from '../game/events';
import type { Session } from '../game/session';
import { colour } from '../game/words';
import type { Action } from '../protocol';
import { Button } from '../ui/Button';
import { confirmFirst } from '../ui/Dialog';
import { Menu, type MenuItem } from '../ui/Menu';
import { switchTheme } from '../ui/theme';
import { soundOn } from './cues';

const LINK = { connecting: 'Connecting…', online: 'Connected', offline: 'Reconnecting…' };

function download(path: string, name: string): void {
  Object.assign(document.createElement('a'), { href: path, download: name }).click();
}

/** What a captain or the arbiter can do to the game as a whole. */
function powers(session: Session): (MenuItem | false)[] {
  const view = session.view.value;
  const { phase } = view.progress;
  const arbiter = session.isArbiter.value;
  const side = session.isCaptain.value ? session.side.value : undefined;
  const ended = hasEnded(view) ? 'The game has ended.' : undefined;
  const bothMoved = view.state.ply >= 2 ? 'Both teams have moved.' : undefined;
  const ask = (text: string, warning: string, action: Action, obstacle?: string): MenuItem => ({
    text,
    obstacle,
    run: () => confirmFirst({ title: `${text}?`, text: warning, verb: text, run: () => session.act(action, side) }),
  });
  if (!arbiter && !side) return [];

  return [
    arbiter && {
      text: 'Start the clock now',
      obstacle:
        ended ??
        (view.clock ? undefined : 'This game has no clock.') ??
        (view.clock?.running ? 'It is running.' : bothMoved),
      run: () => session.act({ type: 'agree', to: 'start' }),
    },
    !session.alone && {
      text: arbiter ? 'Pause the game' : 'Ask for a pause',
      hint: arbiter ? undefined : 'The clocks stop if the other captain agrees.',
      obstacle: ended ?? (phase === 'playing' ? undefined : 'The game is not in play.'),
      run: () => session.act({ type: 'agree', to: 'pause' }),
    },
    arbiter &&
      ask(
        'Take back the last turn',
        'Whatever has happened since is undone too, and both clocks go back.',
        { type: 'take_back', seq: view.seq },
        view.state.ply ? undefined : 'No turn has been played.',
      ),
    ask('Abort the game', 'It ends with no result.', { type: 'abort' }, ended ?? bothMoved),
    side !== undefined &&
      ask('Resign the game', `${colour(side)} loses every branch that is still live.`, { type: 'resign' }, ended),
  ];
}

export function Tools({ session, onFlip, onShare }: { session: Session; onFlip(): void; onShare(): void }) {
  const link = session.link.value;
  const { id } = session.view.value;
  const items = [
    ...powers(session),
    { text: 'Download as PGN', run: () => download(`${gamePath(id)}/pgn`, `branchess-${id}.pgn`) },
    { text: 'Download the record', run: () => download(`${gamePath(id)}/record`, `branchess-${id}.json`) },
    { text: 'Switch between light and dark', run: switchTheme },
  ];
  return (
    <nav class="tools" aria-label="Game">
      <span class={`link-state ${link}`} role="status">
        <span>{LINK[link]}</span>
      </span>
      <Button icon="invite" label="Invite and share" onClick={onShare} />
      <Button icon="flip" label="Flip the boards" onClick={onFlip} />
      <Button
        icon={soundOn.value ? 'sound' : 'muted'}
        label={soundOn.value ? 'Switch sound off' : 'Switch sound on'}
        onClick={() => (soundOn.value = !soundOn.value)}
      />
      <Menu label="Game menu" items={items} />
    </nav>
  );
}
