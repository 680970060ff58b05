import { t } from '@lingui/core/macro';
import { QrCode } from '../../lib/ui/QrCode';
import { withParts } from '../../lib/ui/withParts';
import { formatTeamCode } from '../../state/event/text';
import { codePage } from './LargeAddress';
import './Cards.css';

interface Card {
  above: string;
  name: string;
  below?: string;
  path: string;
  code: string;
}

/** For cutting out: each has a QR code, and a code for typing. */
export const Cards = ({ origin, cards }: { origin: string; cards: Card[] }) => (
  <div class="team-cards">
    {cards.map(({ above, name, below, path, code }) => (
      <figure key={path} aria-label={name}>
        <QrCode link={origin + path} />
        <figcaption class="stack tight">
          <small>{above}</small>
          <h2>{name}</h2>
          {below && <small>{below}</small>}
          <p>
            {withParts(
              { address: <b>{codePage(origin)}</b> },
              ({ address }) => t`Scan this, or go to ${address} and type`,
            )}
          </p>
          <code>{formatTeamCode(code)}</code>
        </figcaption>
      </figure>
    ))}
  </div>
);
