/** Links to share, each with a QR code, at an address that other devices can reach. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { copy } from '../../lib/ui/clipboard';
import { useLoad } from '../../lib/ui/hooks';
import { QrCode } from '../../lib/ui/QrCode';
import { LetDevicesIn } from './LetDevicesIn';
import './ShareLinks.css';

export interface ShareLink {
  title: string;
  text: string;
  /** From the server's root. */
  path: string;
  /** Builds the text to copy, where that is more than the URL. */
  wrap?(url: string): string;
}

const isThisMachine = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
/** The server's computer may change its network while a code is on the screen. */
const REFRESH = 3_000;

/** Where other devices reach the server, the likeliest first; none if they cannot. `undefined` until that is known. */
export function useOrigins(): { origins: string[]; mayLetIn: boolean } | undefined {
  const { value, error } = useLoad(gameApi.server, null, isThisMachine ? REFRESH : undefined);
  if (!isThisMachine) return { origins: [location.origin], mayLetIn: false };
  return value || error ? { origins: value?.origins ?? [], mayLetIn: Boolean(value?.host_port) } : undefined;
}

function LinkRow({ item, url, shown, onShow }: { item: ShareLink; url: string; shown: boolean; onShow(): void }) {
  const [copied, setCopied] = useState(false);
  const copyLink = async () => {
    if (!(await copy(item.wrap?.(url) ?? url)))
      return showToast(t`This browser does not let the page copy. Select the link instead.`);
    setCopied(true);
    setTimeout(() => setCopied(false), 2_000);
  };
  return (
    <li class={shown ? 'shown' : ''} aria-label={item.title}>
      <p>
        <b>{item.title}</b> <small class="muted">{item.text}</small>
      </p>
      <div class="row">
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
        <Button onClick={copyLink}>{copied ? t`Copied` : t`Copy`}</Button>
        <Button pressed={shown} onClick={onShow}>
          {t`QR`}
        </Button>
      </div>
      {/* One code at a time, so that a team cannot scan its opponents' from across the table. */}
      {shown && (
        <figure>
          <QrCode link={url} />
          <figcaption>{item.title}</figcaption>
        </figure>
      )}
    </li>
  );
}

interface OriginState {
  origins: string[];
  mayLetIn: boolean;
  origin: string;
  setOrigin(origin: string): void;
}

/** The address to put in links. `undefined` until it is known. */
export function useOrigin(): OriginState | undefined {
  const found = useOrigins();
  const [chosen, setOrigin] = useState<string>();
  const origin = found?.origins.find(other => other === chosen) ?? found?.origins[0] ?? location.origin;
  return found && { ...found, origin, setOrigin };
}

export function OriginPicker({ origins, mayLetIn, origin, setOrigin }: OriginState) {
  return (
    <>
      {origins.length === 0 && (
        <p class="request unprinted">
          <span>{t`These links work on this computer only.`}</span>
          {mayLetIn && <LetDevicesIn />}
        </p>
      )}
      {origins.length > 1 && (
        <label>
          {t`This computer’s address, as the other devices know it`}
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

export function ShareLinks({ links }: { links: ShareLink[] }) {
  const choice = useOrigin();
  // Chosen by title, not index: when a link is used up, another secret one must not take its place while someone scans.
  const [shown, show] = useState(links[0]?.title);
  if (!choice) return null;
  return (
    <>
      <OriginPicker {...choice} />
      {shown && !links.some(item => item.title === shown) && <p role="status">{t`${shown} has joined.`}</p>}
      <ul class="share-links">
        {links.map(item => (
          <LinkRow
            key={item.title}
            item={item}
            url={choice.origin + item.path}
            shown={item.title === shown}
            onShow={() => show(item.title)}
          />
        ))}
      </ul>
    </>
  );
}
