import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import type { EventAdmin } from '../../state/event/admin';
import { describeBracketNote } from '../../state/event/text';

function Offer({ admin, round, text, onAccept }: { admin: EventAdmin; round: number; text: string; onAccept(): void }) {
  return (
    <div class="request" role="status">
      <span>
        {text} {!admin.isOrganiser && t`The organiser can pair it again.`}
      </span>
      {admin.isOrganiser && <Button onClick={onAccept}>{t`Pair round ${round} again`}</Button>}
    </div>
  );
}

/** Tells that a changed result contradicts the draft or the latest round, and offers a new pairing. */
export function PairAgain({ admin }: { admin: EventAdmin }) {
  const { event, view } = admin;
  const round = event.rounds.length;
  if (view.can_pair_again) {
    const notes = event.bracket_notes
      .filter(note => note.round === round - 1)
      .map(note => describeBracketNote(event, note));
    const callOff = () =>
      admin.confirmWithReason(
        {
          title: t`Call round ${round} off?`,
          text: t`All its games stop and count no more, even those that have ended. You get a new draft to look over.`,
          verb: t`Call it off and pair again`,
        },
        () => ({ do: 'pair_again', round }),
      );
    const text = [...notes, t`Round ${round} stands unless it is paired again.`].join(' ');
    return <Offer admin={admin} round={round} text={text} onAccept={callOff} />;
  }
  if (!view.draft?.outdated) return null;
  const text = t`A result has changed since round ${round + 1} was paired, and its draft no longer follows from the results.`;
  return <Offer admin={admin} round={round + 1} text={text} onAccept={() => admin.act({ do: 'pair' })} />;
}
