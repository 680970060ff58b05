import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { messageOf } from '../../lib/api/request';
import { formatTime } from '../../lib/time';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { Link, Page } from '../../lib/ui/Page';
import type { EventStep } from '../../protocol';
import { eventCredentials } from '../../state/credentials/events';
import { ownMember, whyNoGame } from '../../state/event/place';
import { noticeText } from '../../state/game/notices';
import { EventLoadError, StaleWarning } from '../event/EventLoadError';
import { Members } from '../event/Members';
import { Deadline } from '../membership/Deadline';
import { Identity } from '../membership/Identity';
import { describeGame } from '../membership/MemberBar';
import type { Membership } from '../membership/membership';
import { useNextClubEvent } from '../membership/useClub';
import { goToGame, useGoToGame } from '../membership/useGoToGame';
import { WhileResting } from '../membership/WhileResting';
import { JoinRequest } from '../room/JoinRequest';
import { ShareLinks } from '../share/ShareLinks';

export function TeamOverview({ membership }: { membership: Membership }) {
  const { event: id, home, error } = membership;
  const { token, invite } = membership.seat;
  const [sharing, setSharing] = useState(false);
  const game = useGoToGame(membership, { atOnce: true });
  const { club } = eventCredentials(id);
  useNextClubEvent(id, membership);
  if (!home) return <EventLoadError error={error} />;

  const members = home.members.filter(({ applicant }) => !applicant);
  const leads = home.lead === home.you || ownMember(home)?.captain;
  const applicants = leads ? home.members.filter(({ applicant }) => applicant) : [];
  const act = (step: EventStep) => eventApi.act(id, token, { step }).catch(error => showToast(messageOf(error)));
  const page = `/events/${id}/team`;
  const links = [
    ...(invite
      ? [
          {
            title: t`Your team`,
            text: t`For your teammates. It lasts the whole event.`,
            path: `${page}#invite=${invite}`,
          },
        ]
      : []),
    {
      title: t`Your own seat`,
      text: t`Open this on your other device. Show it to nobody else.`,
      path: `${page}#seat=${token}`,
    },
  ];
  return (
    <Page class="narrow stack">
      <StaleWarning error={error} />
      <section class="card stack">
        <p class="muted">{home.event}</p>
        <h1>{home.name}</h1>
        <Identity membership={membership} />
        <p role="status">{game ? describeGame(game) : whyNoGame(home)}</p>
        <Deadline home={home} />
        <WhileResting membership={membership} />
        {game && (
          <Button class="primary large" onClick={() => goToGame(game, token)}>
            {t`Play now`}
          </Button>
        )}
        {applicants.map(applicant => (
          <JoinRequest
            key={applicant.seat}
            applicant={applicant}
            members={members}
            you={home.you}
            onAnswer={admit =>
              act(admit ? { do: 'admit', seats: [applicant.seat] } : { do: 'remove', seat: applicant.seat })
            }
          />
        ))}
        <Members members={members} tools={() => null} />
        <div class="row wraps">
          <Link to={`/events/${id}`} class="button">
            {t`Standings and games`}
          </Link>
          {club ? (
            <Link to={`/clubs/${club}`} class="button">
              {t`The club`}
            </Link>
          ) : (
            <Button icon="invite" onClick={() => setSharing(true)}>
              {t`Links`}
            </Button>
          )}
        </div>
      </section>
      {home.log.length > 0 && (
        <ul class="card stack tight" aria-label={t`From the arbiters`}>
          {[...home.log].reverse().map(notice => (
            <li key={notice.line}>
              <small class="muted">{formatTime(notice.at)}</small> {noticeText(notice)}
            </li>
          ))}
        </ul>
      )}
      {sharing && (
        <Dialog title={t`Links`} class="share" onClose={() => setSharing(false)}>
          <ShareLinks links={links} />
        </Dialog>
      )}
    </Page>
  );
}
