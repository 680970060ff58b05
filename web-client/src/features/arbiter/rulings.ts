/** Menu items for the arbiter's rulings in one game, and for a team to call the arbiter. */

import { t } from '@lingui/core/macro';
import { SIDES } from '../../lib/chess/sides';
import { type ConfirmField, confirmFirst, REASON_FIELD } from '../../lib/confirm';
import { toast } from '../../lib/toast';
import type { MenuItem } from '../../lib/ui/Menu';
import type { Notice, Ruling, Side } from '../../protocol';
import { hasEnded } from '../../state/game/queries';
import type { Session } from '../../state/session/session';

interface ConfirmOptions {
  title: string;
  verb: string;
  text?: string;
  fields?: ConfirmField[];
}

/** Asks for confirmation and a reason, then sends the ruling. `step` gets the values of the `fields`. */
export function confirmRuling(
  session: Session,
  { fields = [], ...options }: ConfirmOptions,
  step: (...answers: string[]) => Ruling,
): void {
  confirmFirst({
    ...options,
    fields: [...fields, REASON_FIELD],
    run: (...answers) => session.act({ type: 'rule', step: step(...answers), reason: answers.at(-1) }),
  });
}

/** `where` is the id of the game or event. */
export const announcementField = (where: string): ConfirmField => ({
  label: t`Your announcement`,
  required: true,
  maxLength: 2000,
  keptAs: `announcement.${where}`,
});

/** It is for the turn that is the last one now. If that is refused, the question is put again about the one that is then. */
function confirmTakeback(session: Session, reason?: string, error?: string): void {
  const { seq, state } = session.view.value;
  const turn = state.ply;
  const which = state.to_move === 'black' ? t`That is turn ${turn}, by White.` : t`That is turn ${turn}, by Black.`;
  confirmFirst({
    title: t`Take back the last turn?`,
    text: t`${which} Whatever has happened since is undone too. Both clocks go back to where that turn began, so set again any that you have set since.`,
    verb: t`Take back the last turn`,
    fields: [{ ...REASON_FIELD, value: reason }],
    error,
    run: async reason => {
      const isDone = await session.act({ type: 'rule', step: { do: 'take_back', seq }, reason });
      if (!isDone && reason) confirmTakeback(session, reason, toast.value);
    },
  });
}

export function arbiterMenuItems(session: Session): MenuItem[] {
  const view = session.view.value;
  const { state, setup, clock, progress } = view;
  const ended = hasEnded(view) ? t`The game has ended.` : undefined;
  const noClock = clock ? undefined : t`This game has no clock.`;
  const paused = progress.phase === 'paused' ? t`The game is paused.` : undefined;
  const item = (
    text: string,
    disabledReason: string | undefined,
    step: (...answers: string[]) => Ruling,
    question: Omit<ConfirmOptions, 'verb'>,
  ) => ({
    text,
    disabledReason,
    run: () => confirmRuling(session, { verb: text, ...question }, step),
  });
  const time = (side: Side): ConfirmField[] => {
    const seconds = Math.floor((session.clockReading.value.clock?.[`${side}_ms`] ?? 0) / 1000);
    return [
      { label: t`Minutes`, type: 'number', value: String(Math.floor(seconds / 60)) },
      { label: t`Seconds`, type: 'number', value: String(seconds % 60) },
    ];
  };
  return [
    {
      text: t`Start the clock now`,
      disabledReason:
        ended ??
        noClock ??
        paused ??
        (clock?.running || state.ply >= setup.imported_turns + 2
          ? t({ message: 'It has started.', context: 'clock' })
          : undefined),
      run: () => session.act({ type: 'rule', step: { do: 'start' } }),
    },
    item(
      t`Pause the game`,
      ended ?? (progress.holds.includes('arbiter') ? t`An arbiter has paused it already.` : undefined),
      () => ({ do: 'pause' }),
      { title: t`Pause the game?` },
    ),
    ...SIDES.map(side =>
      item(
        side === 'white' ? t`Set White’s clock` : t`Set Black’s clock`,
        ended ?? noClock,
        (minutes, seconds) => ({ do: 'set_clock', side, ms: 1000 * (60 * Number(minutes) + Number(seconds)) }),
        { title: side === 'white' ? t`Set White’s clock?` : t`Set Black’s clock?`, fields: time(side) },
      ),
    ),
    {
      text: t`Take back the last turn`,
      disabledReason: state.ply > setup.imported_turns ? undefined : t`No turn has been played.`,
      run: () => confirmTakeback(session),
    },
    {
      text: t`Announce to both teams`,
      run: () =>
        confirmFirst({
          title: t`Announce to both teams`,
          verb: t`Announce`,
          reversible: true,
          fields: [announcementField(view.id)],
          run: text => session.act({ type: 'rule', step: { do: 'announce', text } }),
        }),
    },
  ];
}

export const callArbiterItem = (session: Session): MenuItem => ({
  text: t`Call the arbiter`,
  disabledReason:
    session.view.value.setup.event || session.seats.value?.people.some(({ role }) => role === 'arbiter')
      ? undefined
      : t`This game has no arbiter.`,
  run: () =>
    confirmFirst({
      title: t`Call the arbiter`,
      text: t`The opponents are not told, and your clock goes on.`,
      verb: t({ message: 'Call', context: 'verb' }),
      reversible: true,
      fields: [
        {
          label: t`What is the matter?`,
          maxLength: 200,
          value: session.outbox.typed('call_arbiter'),
          onInput: event => session.outbox.type('call_arbiter', event.currentTarget.value),
        },
      ],
      run: text => session.outbox.sendMessage({ type: 'call_arbiter', text }),
    }),
});

/** The calls that have had no answer. */
export const waitingCalls = (notices: Notice[]): Notice[] =>
  SIDES.flatMap(side =>
    notices.filter(notice => notice.side === side && (notice.kind === 'call' || notice.kind === 'answer')).slice(-1),
  ).filter(({ kind }) => kind === 'call');
