import { t } from '@lingui/core/macro';
import { QrCode } from '../../lib/ui/QrCode';
import type { GameId } from '../../protocol';
import { useOrigins } from '../share/ShareLinks';
import './VoterLink.css';

export function VoterLink({ id }: { id: GameId }) {
  const origins = useOrigins()?.origins;
  if (!origins) return null;
  if (!origins[0]) return <p class="voter-link">{t`No code to scan: the server lets in only this computer.`}</p>;
  return (
    <figure class="voter-link">
      <QrCode link={`${origins[0]}/games/${id}`} />
      <figcaption>{t`Scan, and make a move to vote`}</figcaption>
    </figure>
  );
}
