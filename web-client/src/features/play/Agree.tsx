import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import type { Agreement } from '../../protocol';
import type { Session } from '../../state/session/session';

export const offerOf = (session: Session, agreement: Agreement) =>
  session.view.value.progress.offers.find(offer => offer.matter === agreement);

/** The button with which a captain agrees to something, or withdraws the agreement. */
export function Agree({ session, to, text }: { session: Session; to: Agreement; text: string }) {
  if (!session.isCaptain.value) return null;
  return offerOf(session, to)?.by === session.side.value ? (
    <Button onClick={() => session.act({ type: 'decline', to })}>{t`Not ready after all`}</Button>
  ) : (
    <Button class="primary large" onClick={() => session.act({ type: 'agree', to })}>
      {text}
    </Button>
  );
}
