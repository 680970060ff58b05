import { useState } from 'preact/hooks';
import { events } from '../../lib/api/events';
import { isRefusal, messageOf } from '../../lib/api/request';
import { colour } from '../../lib/chess/sides';
import { query } from '../../lib/router';
import { when } from '../../lib/time';
import { notify } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { useChange, useLoad, useTitle } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import type { EventId, EventStep, Lodge } from '../../protocol';
import { type EventKeys, keepEvent } from '../../state/credentials/events';
import { noticeText } from '../../state/game/text';
import { Stale, Unreachable } from '../event/EventLoadError';
import { Members } from '../event/Members';
import { ASK_EVERY, goTo } from '../join/autoJoin';
import { Links } from '../share/ShareLinks';
import './seat-button.css';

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

export function Waiting({ id, seat: { token, invite }, onLost }: { id: EventId; seat: Seat; onLost(): void }) {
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
