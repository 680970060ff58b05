/** Where a team's member should be. */

import { formatTime } from '../../lib/time';
import type { Appointment, EventMember, TeamHome } from '../../protocol';
import { describeWinners } from './text';

export const ownMember = (home: TeamHome): EventMember | undefined =>
  home.members.find(({ seat }) => seat === home.you);

/** An applicant has no game until they are let in. */
export const gameToPlay = (home: TeamHome): Appointment | undefined =>
  home.place.is === 'game' && !ownMember(home)?.applicant ? home.place : undefined;

function waitingText({ bye, round, scheduled }: TeamHome, moreRounds: boolean): string {
  const now =
    round === 0
      ? 'The event has not started.'
      : bye
        ? `Your team has a bye in round ${round}.`
        : `Your team has no game left in round ${round}.`;
  if (!moreRounds) return `${now} That is the last round: the final standings come when all its games have ended.`;
  const next = scheduled ? ` The next round opens at ${formatTime(scheduled)}.` : '';
  return `${now}${next} Keep this page open: it takes you to your next game.`;
}

/** Why the member has no game to play, if they have none. */
export function whyNoGame(home: TeamHome): string | undefined {
  const { place } = home;
  if (place.is === 'over') {
    if (place.winners.length === 0) return 'The event is over.';
    return `The event is over. ${describeWinners(place.winners)}.`;
  }
  if (place.is === 'out') {
    return `Your team ${place.withdrawn ? 'has withdrawn' : 'is out of the knockout'}. You can still watch the other games.`;
  }
  if (ownMember(home)?.applicant)
    return 'Waiting for your captain or the organiser to let you in. Keep this page open.';
  return place.is === 'waiting' ? waitingText(home, place.more_rounds) : undefined;
}
