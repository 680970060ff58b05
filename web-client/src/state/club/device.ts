/** What a device does for all the members who use it. */

import { clubApi } from '../../lib/api/clubs';
import { eventApi } from '../../lib/api/events';
import { hasErrorCode, isTransient, retryDelay } from '../../lib/api/request';
import type { ClubEvent, ClubHome, ClubId, ClubSeat, ExerciseAnswer } from '../../protocol';
import { clubCredentials, forgetClubMember, membersHere, ownClubs, saveClub } from '../credentials/clubs';
import { eventCredentials, type MemberSeat, saveEvent } from '../credentials/events';
import { withJoinKey } from '../credentials/games';

export interface SignedIn extends ClubSeat {
  home: ClubHome;
}

/** The member is added to those who use this device already. */
export async function signIn(id: ClubId, invite: string, name = ''): Promise<void> {
  const seat = await withJoinKey(key => clubApi.join(id, { invite, name, key }));
  const others = membersHere(id).filter(other => other.member !== seat.member);
  saveClub(id, { members: [...others, seat] });
  if (others.length > 0) await clubApi.act(id, seat.token, { do: 'share', tokens: others.map(other => other.token) });
}

export async function signOut(id: ClubId, { token }: { token: string }): Promise<void> {
  try {
    // A member may go on sharing a tablet after signing out of their phone.
    if (membersHere(id).length > 1) await clubApi.act(id, token, { do: 'share', tokens: [] }).catch(() => {});
    await clubApi.act(id, token, { do: 'leave' });
  } catch (error) {
    if (!hasErrorCode(error, 'unauthorized')) throw error;
  }
  forgetClubMember(id, token);
}

/** Asking tells the organiser that they are here. Those who have been signed out elsewhere are forgotten. */
export async function loadSignedIn(id: ClubId): Promise<SignedIn[]> {
  const load = async (seat: ClubSeat) => {
    try {
      const home = await clubApi.home(id, seat.token);
      if (home.club !== clubCredentials(id).name) saveClub(id, { name: home.club });
      return [{ ...seat, name: home.name, home }];
    } catch (error) {
      if (!hasErrorCode(error, 'unauthorized')) throw error;
      forgetClubMember(id, seat.token);
      return [];
    }
  };
  return (await Promise.all(membersHere(id).map(load))).flat();
}

/** Gives this device the members' seats in an event. A captain's is the one in use at first. */
export async function enterEvent(club: ClubId, event: ClubEvent, members: ClubSeat[]): Promise<void> {
  const enter = async ({ token, name }: ClubSeat): Promise<MemberSeat> => {
    const { team } = await clubApi.act(club, token, { do: 'enter', event: event.id });
    return { token, name, team: team ?? 0 };
  };
  const sharers = await Promise.all(members.map(enter));
  const homes = await Promise.all(sharers.map(({ token }) => eventApi.teamHome(event.id, token)));
  const isCaptain = homes.map(({ members, you }) => members.some(({ seat, captain }) => seat === you && captain));
  const inUse = sharers.find(({ token }) => token === eventCredentials(event.id).member?.token);
  const member = inUse ?? sharers[isCaptain.indexOf(true)] ?? sharers[0];
  saveEvent(event.id, { name: event.name, club, member, sharers, lostSeat: undefined });
}

/** The organiser's token becomes the event's too. */
export async function enterAsOrganiser(club: ClubId, event: ClubEvent, token: string): Promise<void> {
  await clubApi.act(club, token, { do: 'enter', event: event.id });
  saveEvent(event.id, { name: event.name, club, official: token });
}

/** For everyone on this device, in each of their clubs. While the page is open, it waits for a server that is away. */
export function countAnswer(answer: ExerciseAnswer): void {
  const send = (id: ClubId, token: string): Promise<unknown> =>
    clubApi.answer(id, token, answer).catch(error => isTransient(error) && retryDelay().then(() => send(id, token)));
  for (const id of Object.keys(ownClubs())) for (const { token } of membersHere(id)) send(id, token);
}
