import { useState } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { hasErrorCode, messageOf } from '../../lib/api/request';
import { sideName } from '../../lib/chess/sides';
import { query } from '../../lib/router';
import { formatTime } from '../../lib/time';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { useChange, useLoad, useTitle } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import type { EventId, EventStep, TeamHome } from '../../protocol';
import { type EventCredentials, saveEvent } from '../../state/credentials/events';
import { noticeText } from '../../state/game/text';
import { EventLoadError, StaleWarning } from '../event/EventLoadError';
import { Members } from '../event/Members';
import { joinGame, POLL_INTERVAL } from '../join/autoJoin';
import { ShareLinks } from '../share/ShareLinks';
import './seat-button.css';

type Seat = NonNullable<EventCredentials['member']>;

function waitingText({ withdrawn, finished, bye, round, scheduled }: TeamHome): string {
  if (withdrawn) return 'Your team has withdrawn.';
  if (finished) return 'The event has finished.';
  const now =
    round === 0
      ? 'The event has not started.'
      : bye
        ? `Your team has a bye in round ${round}.`
        : `Your team has no game left in round ${round}.`;
  return `${now} ${scheduled ? `The next round opens at ${formatTime(scheduled)}. ` : ''}Keep this page open: it takes you to your next game.`;
}

export function TeamOverview({ id, seat: { token, invite }, onLost }: { id: EventId; seat: Seat; onLost(): void }) {
  const { value: home, error } = useLoad(() => eventApi.teamHome(id, token), token, POLL_INTERVAL);
  const [sharing, setSharing] = useState(false);
  const me = home?.members.find(({ seat }) => seat === home.you);
  const game = me?.applicant ? undefined : home?.game;
  useTitle(`${home?.name ?? 'Your team'} – Branchess`);
  useChange(hasErrorCode(error, 'unauthorized'), onLost);
  // Goes to the team's game, unless the member has just come from it (`?stay`).
  useChange(
    home && (game?.id ?? null),
    (_, before) => game && !(before === undefined && query.value.has('stay')) && joinGame(game, token),
  );
  useChange(home?.event, name => saveEvent(id, { name }));
  if (!home) return <EventLoadError error={error} />;

  const act = (step: EventStep) => eventApi.act(id, token, { step }).catch(error => showToast(messageOf(error)));
  const page = `/events/${id}/team`;
  const links = [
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
      path: `${page}#seat=${token}&team=${home.team}`,
    },
  ];
  return (
    <Page class="narrow stack">
      <StaleWarning error={error} />
      <section class="card stack">
        <p class="muted">{home.event}</p>
        <h1>{home.name}</h1>
        <p role="status">
          {me?.applicant ? 'Waiting for your captain or the organiser to let you in.' : !game && waitingText(home)}
        </p>
        {game && (
          <Button class="primary large roster-seat" onClick={() => joinGame(game, token)}>
            Play {sideName(game.side)} against {game.opponents}
          </Button>
        )}
        <Members
          members={home.members}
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
      {home.log.length > 0 && (
        <ul class="card stack tight" aria-label="From the arbiters">
          {[...home.log].reverse().map(notice => (
            <li key={notice.line}>
              <small class="muted">{formatTime(notice.at)}</small> {noticeText(notice)}
            </li>
          ))}
        </ul>
      )}
      {sharing && (
        <Dialog title="Links" class="share" onClose={() => setSharing(false)}>
          <ShareLinks links={links} />
        </Dialog>
      )}
    </Page>
  );
}
