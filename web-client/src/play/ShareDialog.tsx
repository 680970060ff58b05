import { useRef, useState } from 'preact/hooks';
import { api } from '../api';
import type { Session } from '../game/session';
import { colour, teamName } from '../game/words';
import { keysOf } from '../keyring';
import type { Invites, Setup } from '../protocol';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useLoad } from '../ui/hooks';
import { QrCode } from '../ui/QrCode';

interface Way {
  title: string;
  text: string;
  invite?: string;
}

function waysIn(invites: Invites, setup: Setup): Way[] {
  const team = (side: 'white' | 'black'): Way => ({
    title: setup.names[side] ? `${teamName(setup, side)} (${colour(side)})` : `${colour(side)} team`,
    text: setup.challenge ? 'For your teammates only.' : 'For this team only. The first to join is its captain.',
    invite: invites[side],
  });
  const secret: Way[] = [
    {
      title: 'The other captain',
      text: 'Works once. They get their own link for their team.',
      invite: invites.challenge,
    },
    team('white'),
    team('black'),
    { title: 'Audience', text: 'Sees both teams’ rooms. Keep it from the players.', invite: invites.audience },
    { title: 'Arbiter', text: 'Sees both rooms, pauses, takes back and rules.', invite: invites.arbiter },
  ];
  return [...secret.filter(way => way.invite), { title: 'Spectators', text: 'Anyone may watch the boards.' }];
}

const isThisMachine = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

function WayIn({ way, link, shown, onShow }: { way: Way; link: string; shown: boolean; onShow(): void }) {
  const anchor = useRef<HTMLAnchorElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain HTTP has no clipboard API. Should this fail too, the link is left selected.
      if (anchor.current) getSelection()?.selectAllChildren(anchor.current);
      if (!document.execCommand('copy')) return;
    }
    setCopied(true);
    setTimeout(() => setCopied(false), 2_000);
  };
  return (
    <li class={shown ? 'shown' : ''} aria-label={way.title}>
      <p>
        <b>{way.title}</b> <small class="muted">{way.text}</small>
      </p>
      <div class="row">
        <a ref={anchor} href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
        <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>
        <button type="button" class="button" aria-pressed={shown} onClick={onShow}>
          QR
        </button>
      </div>
      {/* One code at a time, so that a team cannot scan its opponents' from across the table. */}
      {shown && (
        <figure>
          <QrCode link={link} />
          <figcaption>{way.title}</figcaption>
        </figure>
      )}
    </li>
  );
}

export function ShareDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { id, setup } = session.view.value;
  const server = useLoad(api.server, null);
  const [chosenOrigin, setOrigin] = useState<string>();
  const [shown, show] = useState(0);
  if (!server.value && !server.error) return null;

  // An address that only this machine knows is of no use on a phone.
  const origins = isThisMachine ? (server.value?.origins ?? []) : [location.origin];
  const origin = chosenOrigin ?? origins[0] ?? location.origin;
  const invites = { ...(setup.challenge ? {} : keysOf(id).invites), ...session.seats.value?.invites };
  const askable =
    setup.challenge && session.isCaptain.value ? (['audience', 'arbiter'] as const).filter(to => !invites[to]) : [];
  const ask = async (to: 'audience' | 'arbiter') => {
    await session.act({ type: 'agree', to });
    onClose();
  };
  return (
    <Dialog title="Invite and share" class="share" onClose={onClose}>
      {origins.length === 0 && (
        <p class="warning">
          These links work on this computer only. To let other devices in, start the server with{' '}
          <code>--listen 0.0.0.0:{location.port}</code>
        </p>
      )}
      {origins.length > 1 && (
        <label>
          This computer’s address, as the other devices know it
          <select value={origin} onChange={event => setOrigin(event.currentTarget.value)}>
            {origins.map(option => (
              <option key={option}>{option}</option>
            ))}
          </select>
        </label>
      )}
      <ul class="ways">
        {waysIn(invites, setup).map((way, index) => (
          <WayIn
            key={way.title}
            way={way}
            link={`${origin}/games/${id}${way.invite ? `#invite=${way.invite}` : ''}`}
            shown={index === shown}
            onShow={() => show(index)}
          />
        ))}
      </ul>
      {askable.length > 0 && (
        <div class="row wraps">
          <span class="muted">If the other captain agrees:</span>
          {askable.map(to => (
            <Button key={to} onClick={() => ask(to)}>
              Ask for an {to}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
