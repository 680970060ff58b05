/** Where a team's member should be. */

import { t } from '@lingui/core/macro';
import { list } from '../../lib/text';
import { formatTime } from '../../lib/time';
import type { Appointment, EventMember, TeamHome } from '../../protocol';

export const ownMember = (home: TeamHome): EventMember | undefined =>
  home.members.find(({ seat }) => seat === home.you);

/** An applicant has no game until they are let in. */
export const gameToPlay = (home: TeamHome): Appointment | undefined =>
  home.place.is === 'game' && !ownMember(home)?.applicant ? home.place : undefined;

function roundText({ bye, round }: TeamHome): string {
  if (round === 0) return t`The event has not started.`;
  return bye ? t`Your team has a bye in round ${round}.` : t`Your team has no game left in round ${round}.`;
}

function waitingText(home: TeamHome, moreRounds: boolean): string {
  const time = home.scheduled && formatTime(home.scheduled);
  const next = moreRounds
    ? [time && t`The next round opens at ${time}.`, t`Keep this page open: it takes you to your next game.`]
    : [t`That is the last round: the final standings come when all its games have ended.`];
  return [roundText(home), ...next].filter(Boolean).join(' ');
}

/** Why the member has no game to play, if they have none. */
export function whyNoGame(home: TeamHome): string | undefined {
  const { place } = home;
  if (place.is === 'over') {
    if (place.winners.length === 0) return t`The event is over.`;
    const winners = list(place.winners);
    return place.winners.length > 1
      ? t`The event is over. ${winners} share first place.`
      : t`The event is over. ${winners} won.`;
  }
  if (place.is === 'out') {
    return place.withdrawn
      ? t`Your team has withdrawn. You can still watch the other games.`
      : t`Your team is out of the knockout. You can still watch the other games.`;
  }
  if (ownMember(home)?.applicant)
    return t`Waiting for your captain or the organiser to let you in. Keep this page open.`;
  return place.is === 'waiting' ? waitingText(home, place.more_rounds) : undefined;
}
