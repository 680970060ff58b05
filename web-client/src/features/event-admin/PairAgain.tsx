import { Button } from '../../lib/ui/Button';
import type { EventAdmin } from '../../state/event/admin';

function Offer({ admin, round, text, onAccept }: { admin: EventAdmin; round: number; text: string; onAccept(): void }) {
  return (
    <div class="request" role="status">
      <span>
        {text} {!admin.isOrganiser && 'The organiser can pair it again.'}
      </span>
      {admin.isOrganiser && <Button onClick={onAccept}>Pair round {round} again</Button>}
    </div>
  );
}

/** Tells that a changed result contradicts the draft or the latest round, and offers a new pairing. */
export function PairAgain({ admin }: { admin: EventAdmin }) {
  const { event, view } = admin;
  const round = event.rounds.length;
  if (view.can_pair_again) {
    const notes = event.bracket_notes.filter(note => note.round === round - 1).map(note => note.message);
    const callOff = () =>
      admin.confirmWithReason(
        {
          title: `Call round ${round} off?`,
          text: 'All its games stop and count no more, even those that have ended. You get a new draft to look over.',
          verb: 'Call it off and pair again',
        },
        () => ({ do: 'pair_again', round }),
      );
    const text = `${notes.join(' ')} Round ${round} stands unless it is paired again.`;
    return <Offer admin={admin} round={round} text={text} onAccept={callOff} />;
  }
  if (!view.draft?.outdated) return null;
  const text = `A result has changed since round ${round + 1} was paired, and its draft no longer follows from the results.`;
  return <Offer admin={admin} round={round + 1} text={text} onAccept={() => admin.act({ do: 'pair' })} />;
}
