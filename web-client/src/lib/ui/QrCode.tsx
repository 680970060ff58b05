import { t } from '@lingui/core/macro';
import { useLoad } from './hooks';
import './QrCode.css';

/** Drawn here, because the link holds a secret that no server should be sent. */
export function QrCode({ link }: { link: string }) {
  const { value: qr, error } = useLoad(async () => (await import('uqr')).encode(link, { border: 3 }), link);
  if (error)
    return <p class="error">{t`The QR code could not be loaded. Check the connection, and reload the page.`}</p>;
  const path = qr?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`} role="img" aria-label={t`QR code of the link`}>
      <path d={path} />
    </svg>
  );
}
