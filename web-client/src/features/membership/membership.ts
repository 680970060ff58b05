/** The seat that this browser holds in an event's team. */

import { createContext } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { hasErrorCode } from '../../lib/api/request';
import type { EventId, TeamHome } from '../../protocol';
import { eventCredentials, forgetEventToken, type MemberSeat, saveEvent } from '../../state/credentials/events';
import { ownMember } from '../../state/event/place';

/** A round's clocks start when it opens, so a page asks often. */
const POLL_INTERVAL = 1_000;
/** For a team that has no game to come, unless a result is corrected. */
const SLOW_POLL_INTERVAL = 5_000;

export interface Membership {
  event: EventId;
  seat: MemberSeat;
  /** Absent until the server has answered. */
  home?: TeamHome;
  error?: unknown;
}

/** For the parts of a game's page. */
export const MembershipContext = createContext<Membership | undefined>(undefined);

/** Stores what the pages need to know once the token no longer works. */
function remember(event: EventId, token: string, home: TeamHome): void {
  const [{ member, name }, applicant] = [eventCredentials(event), ownMember(home)?.applicant];
  if (member?.token === token && (name !== home.event || member.applicant !== applicant)) {
    saveEvent(event, { name: home.event, member: { ...member, applicant } });
  }
}

/** Keeps asking where the team should be, also in a hidden tab. */
export function useMembership(event: EventId | undefined): Membership | undefined {
  const seat = event ? eventCredentials(event).member : undefined;
  const token = seat?.token;
  const [answer, setAnswer] = useState<{ token?: string; home?: TeamHome; error?: unknown }>({});
  useEffect(() => {
    if (!event || !token) return;
    let active = true;
    let home: TeamHome | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async () => {
      let error: unknown;
      try {
        home = await eventApi.teamHome(event, token);
        remember(event, token, home);
      } catch (failure) {
        error = failure;
      }
      if (!active) return;
      if (hasErrorCode(error, 'unauthorized')) return forgetEventToken(event, token);
      // The token is kept, since it works again if the event is imported from its archive.
      const isGone = hasErrorCode(error, 'not_found');
      if (isGone) home = undefined;
      setAnswer({ token, home, error });
      // Not `setInterval`: in a tab that has long been hidden, browsers run a repeating timer only once a minute.
      const isDone = isGone || home?.place.is === 'out' || home?.place.is === 'over';
      timer = setTimeout(ask, isDone ? SLOW_POLL_INTERVAL : POLL_INTERVAL);
    };
    ask();
    return () => {
      active = false;
      clearTimeout(timer);
    };
  }, [event, token]);
  if (!event || !seat) return undefined;
  return answer.token === token ? { event, seat, home: answer.home, error: answer.error } : { event, seat };
}

/** Frees the seat for whoever it belongs to. */
export async function leave({ event, seat: { token } }: Membership): Promise<void> {
  try {
    await eventApi.act(event, token, { step: { do: 'leave' } });
  } catch (error) {
    if (!hasErrorCode(error, 'unauthorized')) throw error;
  }
  forgetEventToken(event, token);
  saveEvent(event, { lostSeat: undefined });
}

/** Where someone chooses their name. Without the invite, they need the code on the team's card first. */
export function joinPath(event: EventId, { invite }: MemberSeat): string {
  const { club } = eventCredentials(event);
  if (club) return `/clubs/${club}`;
  return invite ? `/events/${event}/team#invite=${invite}` : '/join';
}
