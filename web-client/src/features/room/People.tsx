/** The people in the room, and what the captain or the arbiter can do about each. */

import { t } from '@lingui/core/macro';
import { sideName } from '../../lib/chess/sides';
import { confirmFirst } from '../../lib/confirm';
import { Button } from '../../lib/ui/Button';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import type { Management, Person, Ruling, SeatId } from '../../protocol';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { isSlow } from '../../state/game/standing';
import { teamName } from '../../state/game/text';
import { manage } from '../../state/room/manage';
import { ROLE_NAMES } from '../../state/room/people';
import type { Session } from '../../state/session/session';
import { confirmRuling } from '../arbiter/rulings';
import { Avatar } from './Avatar';
import { JoinRequest } from './JoinRequest';

function actionsFor(session: Session, { seat, name, role, side, deputy, muted }: Person): MenuItem[] {
  const question = (action: string) => t`${action}: ${name}?`;
  const ask = (verb: string, text: string, step: Management): MenuItem => ({
    text: verb,
    run: () => confirmFirst({ title: question(verb), text, verb, run: () => manage(session, step) }),
  });
  const handOver = ask(t`Make captain`, t`The present captain becomes a member.`, { do: 'hand_over', seat });
  const scope = session.view.value.setup.event
    ? t`This is for this game only. For the whole event, use Teams at the desk.`
    : undefined;
  const rule = (verb: string, step: Ruling): MenuItem => ({
    text: verb,
    run: () =>
      confirmRuling(session, { title: question(verb), text: step.do === 'mute' ? undefined : scope, verb }, () => step),
  });
  if (session.isArbiter.value && role !== 'arbiter' && role !== 'applicant') {
    const moderation = [
      rule(
        muted
          ? t({ message: 'Unmute', context: 'a person in the chat' })
          : t({ message: 'Mute', context: 'a person in the chat' }),
        { do: 'mute', seat, muted: !muted },
      ),
      rule(t`Remove`, { do: 'remove', seat }),
    ];
    return role === 'member' ? [rule(t`Make captain`, { do: 'captain', seat }), ...moderation] : moderation;
  }
  if (role !== 'member') return [];
  if (!session.isCaptain.value || side !== session.team.value) return [];
  return [
    handOver,
    {
      text: t`Make deputy`,
      hint: t`Sends the turns once you have been away for 30 s.`,
      disabledReason: isSlow(session.view.value.setup)
        ? t`A slow game has none.`
        : deputy
          ? t`${name} is your deputy.`
          : undefined,
      run: () => manage(session, { do: 'appoint', seat }),
    },
    ask(t`Remove`, t`To keep them from joining again, also renew the invite or close the room.`, {
      do: 'remove',
      seat,
    }),
  ];
}

function describeStatus(session: Session, person: Person): string {
  const focus = session.rooms.focusBySeat.value[person.seat];
  const standsIn =
    person.side && session.rooms.views.value[person.side]?.lead === person.seat && person.role === 'member';
  return [
    !session.team.value && person.side && sideName(person.side),
    person.role !== 'member' && ROLE_NAMES[person.role],
    person.program && t`program`,
    person.muted && t({ message: 'muted', context: 'a person in the chat' }),
    standsIn ? t`standing in for the captain` : person.deputy && t`deputy`,
    person.online
      ? focus && (focus.analysis ? t`on analysis ${focus.board}` : t`on board ${focus.board}`)
      : t({ message: 'away', context: 'not online' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function People({ analysis }: { analysis: AnalysisState }) {
  const { session, following } = analysis;
  return (
    <ul class="people" aria-label={t`People`}>
      {session.seats.value?.people.map(person => {
        const { seat, name, side, online } = person;
        const [actions, isMe, followed] = [
          actionsFor(session, person),
          seat === session.me.value?.seat,
          following.value === seat,
        ];
        return (
          <li key={seat} class={`row ${online ? '' : 'away'}`} aria-label={name}>
            <Avatar person={side ? person : { ...person, number: -1 }} />
            <span class="grows">
              {isMe ? t`${name} (you)` : name} <small class="muted">{describeStatus(session, person)}</small>
            </span>
            {!isMe && online && session.rooms.focusBySeat.value[seat] && (
              <Button
                label={t`Follow ${name}`}
                pressed={followed}
                onClick={() => analysis.follow(followed ? undefined : seat)}
              >
                {t`Follow`}
              </Button>
            )}
            {actions.length > 0 && <Menu label={t`More for ${name}`} items={actions} />}
          </li>
        );
      })}
      {session.seats.value?.more_audience && <li class="muted">{t`and others in the audience`}</li>}
    </ul>
  );
}

/** Asks the captain, whoever stands in for the captain, and the arbiter to answer each applicant. */
export function Applicants({ session }: { session: Session }) {
  const [me, isArbiter] = [session.me.value, session.isArbiter.value];
  const mayAnswer = isArbiter || session.isCaptain.value || (me && session.ownRoom.value?.lead === me.seat);
  if (!mayAnswer) return null;
  const { setup } = session.view.value;
  const answer = (seat: SeatId, admit: boolean) =>
    isArbiter && !admit
      ? session.act({ type: 'rule', step: { do: 'remove', seat } })
      : manage(session, { do: admit ? 'admit' : 'remove', seat });
  return session.seats.value?.people.map(
    ({ seat, name, role, side }) =>
      role === 'applicant' &&
      side && (
        <JoinRequest
          key={seat}
          applicant={{ seat, name }}
          members={session.teamOf(side).filter(({ online }) => setup.event || (!online && !isSlow(setup)))}
          you={me?.seat}
          team={isArbiter ? teamName(setup, side) : undefined}
          onAnswer={admit => answer(seat, admit)}
        />
      ),
  );
}
