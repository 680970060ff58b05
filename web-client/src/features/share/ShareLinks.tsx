/** Links to hand on, each with a QR code, at an address that other devices can reach. */

import { useState } from 'preact/hooks';
import { api } from '../../lib/api/games';
import { notify } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { copy } from '../../lib/ui/clipboard';
import { usePersistentLoad } from '../../lib/ui/hooks';
import { QrCode } from '../../lib/ui/QrCode';
import './ShareLinks.css';

export interface Way {
  title: string;
  text: string;
  /** From the server's root. */
  path: string;
  /** What is copied, where that is more than the link. */
  wrap?(link: string): string;
}

const isThisMachine = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** Where other devices reach the server, the likeliest first; none if they cannot. `undefined` until that is known. */
export function useOrigins(): string[] | undefined {
  const { value, error } = usePersistentLoad(api.server, null);
  if (!isThisMachine) return [location.origin];
  return error ? [] : value?.origins;
}

function WayIn({ way, link, shown, onShow }: { way: Way; link: string; shown: boolean; onShow(): void }) {
  const [copied, setCopied] = useState(false);
  const copyLink = async () => {
    if (!(await copy(way.wrap?.(link) ?? link)))
      return notify('This browser does not let the page copy. Select the link instead.');
    setCopied(true);
    setTimeout(() => setCopied(false), 2_000);
  };
  return (
    <li class={shown ? 'shown' : ''} aria-label={way.title}>
      <p>
        <b>{way.title}</b> <small class="muted">{way.text}</small>
      </p>
      <div class="row">
        <a href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
        <Button onClick={copyLink}>{copied ? 'Copied' : 'Copy'}</Button>
        <Button pressed={shown} onClick={onShow}>
          QR
        </Button>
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

interface Choice {
  origins: string[];
  origin: string;
  setOrigin(origin: string): void;
}

/** The address to put in links. `undefined` until it is known. */
export function useOrigin(): Choice | undefined {
  const origins = useOrigins();
  const [chosen, setOrigin] = useState<string>();
  return origins && { origins, origin: chosen ?? origins[0] ?? location.origin, setOrigin };
}

export function OriginChoice({ origins, origin, setOrigin }: Choice) {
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
    </>
  );
}

export function Links({ ways }: { ways: Way[] }) {
  const choice = useOrigin();
  // By title: when a link is used up, its place must not pass to another, secret one while someone is scanning.
  const [shown, show] = useState(ways[0]?.title);
  if (!choice) return null;
  return (
    <>
      <OriginChoice {...choice} />
      {!ways.some(way => way.title === shown) && <p role="status">{shown} has joined.</p>}
      <ul class="ways">
        {ways.map(way => (
          <WayIn
            key={way.title}
            way={way}
            link={choice.origin + way.path}
            shown={way.title === shown}
            onShow={() => show(way.title)}
          />
        ))}
      </ul>
    </>
  );
}
