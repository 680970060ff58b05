import { useRef, useState } from 'preact/hooks';
import { api, messageOf } from '../api';
import type { Session } from '../game/session';
import { colour, teamName } from '../game/words';
import { keysOf } from '../keyring';
import type { GameId, Invites, Setup } from '../protocol';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useChange, useLoad } from '../ui/hooks';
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

/** Links into a game, at an address that other devices can reach. */
function Links({ id, ways }: { id: GameId; ways: Way[] }) {
  const server = useLoad(api.server, null);
  const [chosenOrigin, setOrigin] = useState<string>();
  // By title: when a link is used up, its place must not pass to another, secret one while someone is scanning.
  const [shown, show] = useState(ways[0]?.title);
  if (!server.value && !server.error) return null;

  const origins = isThisMachine ? (server.value?.origins ?? []) : [location.origin];
  const origin = chosenOrigin ?? origins[0] ?? location.origin;
  return (
    <>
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
      {!ways.some(way => way.title === shown) && <p role="status">{shown} has joined.</p>}
      <ul class="ways">
        {ways.map(way => (
          <WayIn
            key={way.title}
            way={way}
            link={`${origin}/games/${id}${way.invite ? `#invite=${way.invite}` : ''}`}
            shown={way.title === shown}
            onShow={() => show(way.title)}
          />
        ))}
      </ul>
    </>
  );
}

interface Props {
  session: Session;
  onClose(): void;
}

export function ShareDialog({ session, onClose }: Props) {
  const { id, setup } = session.view.value;
  // Whoever has a seat gets the links that go with it, and no others.
  const invites = session.seats.value?.invites ?? (setup.challenge ? {} : keysOf(id).invites) ?? {};
  const askable =
    setup.challenge && session.isCaptain.value ? (['audience', 'arbiter'] as const).filter(to => !invites[to]) : [];
  const ask = async (to: 'audience' | 'arbiter') => {
    await session.act({ type: 'agree', to });
    onClose();
  };
  if (session.awaitsSeat) return null;
  return (
    <Dialog title="Invite and share" class="share" onClose={onClose}>
      <Links id={id} ways={waysIn(invites, setup)} />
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

export function MoveSeatDialog({ session, onClose }: Props) {
  const offered = useLoad(() => session.send({ type: 'move_seat' }), null);
  const invite = session.seats.value?.invites.own_seat;
  useChange(invite, now => now || onClose());
  const way = {
    title: 'Your seat',
    text: 'Open this on your other device, within 15 minutes. Show it to nobody else.',
    invite,
  };
  return (
    <Dialog title="Move to another device" class="share" onClose={onClose}>
      {offered.value && <Links id={session.view.value.id} ways={[way]} />}
      {Boolean(offered.error) && <p class="error">{messageOf(offered.error)}</p>}
    </Dialog>
  );
}
