import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { QrCode } from '../../lib/ui/QrCode';
import { formatTeamCode } from '../../state/event/text';
import './LargeAddress.css';

/** As it is typed. */
export const bare = (origin: string): string => origin.replace('http://', '');

export const codePage = (origin: string): string => `${bare(origin)}/join`;

interface Props {
  origin: string;
  path?: string;
  /** What those without a camera type at `/join`. */
  code?: string;
  /** The same address by its name. */
  named?: string | null;
  children: ComponentChildren;
}

/** A way in, to be read and scanned from the back of a room. */
export function LargeAddress({ origin, path = '/', code, named, children }: Props) {
  const name = named && bare(named);
  return (
    <div class="large-address">
      <QrCode link={origin + path} />
      <div class="stack">
        <p>{t`Scan this, or open`}</p>
        <b>{code ? codePage(origin) : bare(origin)}</b>
        {name && <p>{t`or ${name}`}</p>}
        {code && (
          <>
            <p>{t`and type`}</p>
            <b>{formatTeamCode(code)}</b>
          </>
        )}
        {children}
      </div>
    </div>
  );
}
