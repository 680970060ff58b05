import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import { Link } from '../../lib/ui/Page';
import type { Appointment, EventId, GameView } from '../../protocol';
import { eventCredentials, type MemberSeat, saveEvent } from '../../state/credentials/events';
import { joinPath, type Membership } from './membership';
import { useNextSharer, useSharersPresent } from './Sharers';
import { useNextClubEvent } from './useClub';
import { goToGame, useGoToGame } from './useGoToGame';
import './MemberBar.css';

export const describeGame = ({ side, opponents }: Appointment): string =>
  side === 'white' ? t`Your team plays White against ${opponents}.` : t`Your team plays Black against ${opponents}.`;

export function describeLoss(event: EventId, { applicant }: MemberSeat): string {
  if (eventCredentials(event).club)
    return t`This device has been signed out, or taken out of its team. Scan your card, or ask the organiser.`;
  return applicant
    ? t`You have not been let in. Speak to your captain or the organiser.`
    : t`Your seat has been taken over on another device, or has been taken back.`;
}

interface Props {
  event: EventId;
  membership?: Membership;
  /** The game that this page shows. */
  shown?: GameView;
}

/** Goes after an event's page or a game's. It calls a member to their game, or says that they have lost their seat. */
export function MemberBar({ event, membership, shown }: Props) {
  const game = useGoToGame(membership, { shown });
  const { lostSeat } = eventCredentials(event);
  useSharersPresent(shown, membership);
  useNextSharer(shown, membership);
  useNextClubEvent(event, membership);
  if (game && membership) {
    return (
      <aside class="member-bar" aria-label={t`Your game`}>
        <p role="status">{describeGame(game)}</p>
        <Button class="primary large" onClick={() => goToGame(game, membership.seat.token)}>
          {t`Play now`}
        </Button>
      </aside>
    );
  }
  if (!lostSeat) return null;
  return (
    <aside class="member-bar" aria-label={t`Your seat`}>
      <p role="status">{describeLoss(event, lostSeat)}</p>
      <Link to={joinPath(event, lostSeat)} class="button primary">
        {t`Ask again`}
      </Link>
      <Button onClick={() => saveEvent(event, { lostSeat: undefined })}>{t`Just watch`}</Button>
    </aside>
  );
}
