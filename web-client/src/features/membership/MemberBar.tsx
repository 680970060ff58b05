import { sideName } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { Link } from '../../lib/ui/Page';
import type { Appointment, EventId, GameView } from '../../protocol';
import { eventCredentials, type MemberSeat, saveEvent } from '../../state/credentials/events';
import { joinPath, type Membership } from './membership';
import { goToGame, useGoToGame } from './useGoToGame';
import './MemberBar.css';

export const describeGame = ({ side, opponents }: Appointment): string =>
  `Your team plays ${sideName(side)} against ${opponents}.`;

export const describeLoss = ({ applicant }: MemberSeat): string =>
  applicant
    ? 'You have not been let in. Speak to your captain or the organiser.'
    : 'Your seat has been taken over on another device, or has been taken back.';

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
  if (game && membership) {
    return (
      <aside class="member-bar" aria-label="Your game">
        <p role="status">{describeGame(game)}</p>
        <Button class="primary large" onClick={() => goToGame(game, membership.seat.token)}>
          Play now
        </Button>
      </aside>
    );
  }
  if (!lostSeat) return null;
  return (
    <aside class="member-bar" aria-label="Your seat">
      <p role="status">{describeLoss(lostSeat)}</p>
      <Link to={joinPath(event, lostSeat)} class="button primary">
        Ask again
      </Link>
      <Button onClick={() => saveEvent(event, { lostSeat: undefined })}>Just watch</Button>
    </aside>
  );
}
