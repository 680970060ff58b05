/** Where a team's one link leads, all through an event. */

import '../../style/event.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isRefusal, messageOf } from '../../api';
import { colour, noticeText } from '../../game/words';
import type { EventId, EventStep, Lodge } from '../../protocol';
import { dropFragment, fragment, query } from '../../router';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useChange, useLoad, useTitle } from '../../ui/hooks';
import { Links } from '../../ui/Links';
import { notify } from '../../ui/notices';
import { Link, Message, Page } from '../../ui/Page';
import { events } from '../api';
import { type EventKeys, eventKeys, keepEvent } from '../keys';
import { Members } from '../Members';
import { ASK_EVERY, goTo } from '../summons';
import { Stale, Unreachable } from '../Unreachable';
import { when } from '../words';
import { Claim } from './Claim';

type Seat = NonNullable<EventKeys['member']>;

function waitingFor({ withdrawn, finished, bye, round, scheduled }: Lodge): string {
  if (withdrawn) return 'Your team has withdrawn.';
  if (finished) return 'The event has finished.';
  const now =
    round === 0
      ? 'The event has not started.'
      : bye
        ? `Your team has a bye in round ${round}.`
        : `Your team has no game left in round ${round}.`;
  return `${now} ${scheduled ? `The next round opens at ${when(scheduled)}. ` : ''}Keep this page open: it takes you to your next game.`;
}

function Waiting({ id, seat: { token, invite }, onLost }: { id: EventId; seat: Seat; onLost(): void }) {
  const { value: lodge, error } = useLoad(() => events.lodge(id, token), token, ASK_EVERY);
  const [sharing, setSharing] = useState(false);
  const me = lodge?.members.find(({ seat }) => seat === lodge.you);
  const game = me?.applicant ? undefined : lodge?.game;
  useTitle(`${lodge?.name ?? 'Your team'} – Branchess`);
  useChange(isRefusal(error, 'unauthorized'), onLost);
  // Someone who has come here from their game is not sent straight back.
  useChange(
    lodge && (game?.id ?? null),
    (_, before) => game && !(before === undefined && query.value.has('stay')) && goTo(game, token),
  );
  useChange(lodge?.event, name => keepEvent(id, { name }));
  if (!lodge) return <Unreachable error={error} />;

  const act = (step: EventStep) => events.act(id, token, { step }).catch(error => notify(messageOf(error)));
  const page = `/events/${id}/team`;
  const ways = [
    ...(invite
      ? [
          {
            title: 'Your team',
            text: 'For your teammates. It lasts the whole event.',
            path: `${page}#invite=${invite}`,
          },
        ]
      : []),
    {
      title: 'Your own seat',
      text: 'Open this on your other device. Show it to nobody else.',
      path: `${page}#seat=${token}&team=${lodge.team}`,
    },
  ];
  return (
    <Page class="narrow stack">
      <Stale error={error} />
      <section class="card stack">
        <p class="muted">{lodge.event}</p>
        <h1>{lodge.name}</h1>
        <p role="status">
          {me?.applicant ? 'Waiting for your captain or the organiser to let you in.' : !game && waitingFor(lodge)}
        </p>
        {game && (
          <Button class="primary large roster-seat" onClick={() => goTo(game, token)}>
            Play {colour(game.side)} against {game.opponents}
          </Button>
        )}
        <Members
          members={lodge.members}
          tools={({ seat, applicant }) =>
            me?.captain &&
            applicant && (
              <>
                <Button class="primary" onClick={() => act({ do: 'admit', seats: [seat] })}>
                  Let in
                </Button>
                <Button onClick={() => act({ do: 'remove', seat })}>Turn away</Button>
              </>
            )
          }
        />
        <div class="row wraps">
          <Link to={`/events/${id}`} class="button">
            Standings and games
          </Link>
          <Button icon="invite" onClick={() => setSharing(true)}>
            Links
          </Button>
        </div>
      </section>
      {lodge.log.length > 0 && (
        <ul class="card stack tight" aria-label="From the arbiters">
          {[...lodge.log].reverse().map(notice => (
            <li key={notice.line}>
              <small class="muted">{when(notice.at)}</small> {noticeText(notice)}
            </li>
          ))}
        </ul>
      )}
      {sharing && (
        <Dialog title="Links" class="share" onClose={() => setSharing(false)}>
          <Links ways={ways} />
        </Dialog>
      )}
    </Page>
  );
}

export function TeamPage({ id }: { id: EventId }) {
  const [, redraw] = useState(0);
  const [invite, token, team] = ['invite', 'seat', 'team'].map(name => fragment.value.get(name));
  const { member } = eventKeys(id);
  const returning = Boolean(invite) && invite === member?.invite;
  useLayoutEffect(() => {
    if (token) keepEvent(id, { member: { token, team: Number(team) } });
    if (token || returning) dropFragment();
  }, [token, returning]);

  const lose = () => {
    keepEvent(id, { member: undefined });
    notify('Your seat has moved to another device, or has been taken back.');
    if (member?.invite) location.hash = `invite=${member.invite}`;
    redraw(Date.now());
  };
  if (token || returning) return null;
  if (invite) return <Claim id={id} invite={invite} />;
  if (member) return <Waiting key={member.token} id={id} seat={member} onLost={lose} />;
  return (
    <Message title="Join your team">
      Scan the QR code on your team’s card, or <Link to="/join">enter its code</Link>.
    </Message>
  );
}
