/** Takes a club's members to their team when the organiser starts an event. */

import { useEffect } from 'preact/hooks';
import { navigate } from '../../lib/router';
import { tabStorage } from '../../lib/storage';
import { type Loading, useLoad } from '../../lib/ui/hooks';
import type { ClubId, EventId } from '../../protocol';
import { enterEvent, loadSignedIn, type SignedIn } from '../../state/club/device';
import { membersHere } from '../../state/credentials/clubs';
import { eventCredentials } from '../../state/credentials/events';
import type { Membership } from './membership';

const DURING_AN_EVENT = 4_000;

const placed = (members: SignedIn[]) => members.filter(({ home }) => home.is_placed);
/** A tab is taken to each event once, so that Back works; and again when one more of its members has a team. */
const visitOf = (members: SignedIn[]) =>
  [members[0]?.home.latest?.id, ...placed(members).map(({ token }) => token)].join();

export async function goToLatestEvent(club: ClubId, members: SignedIn[]): Promise<void> {
  const event = members[0]?.home.latest;
  if (!event) return;
  await enterEvent(club, event, placed(members));
  tabStorage.set(`visited.${club}`, visitOf(members));
  navigate(`/events/${event.id}/team`);
}

/** Asks for the members of this device so often. With `mayGo`, it leaves the page for today's event. */
export function useClub(club: ClubId | undefined, every: number, mayGo: boolean): Loading<SignedIn[]> {
  const tokens = club && membersHere(club).map(({ token }) => token);
  const loading = useLoad(async () => (club ? loadSignedIn(club) : []), `${club} ${tokens}`, club ? every : undefined);
  useEffect(() => {
    const members = loading.value ?? [];
    if (!club || !mayGo || !placed(members)[0]?.home.is_today) return;
    // If it fails, the next answer tries again.
    if (tabStorage.get(`visited.${club}`) !== visitOf(members)) goToLatestEvent(club, members).catch(() => {});
  }, [loading.value, mayGo]);
  return loading;
}

/** On the pages of one of a club's events. Nobody is taken out of a game, and an organiser is never moved. */
export function useNextClubEvent(event: EventId, membership: Membership | undefined): void {
  const { club, official } = eventCredentials(event);
  const isFree = Boolean(membership?.error ?? (membership?.home && membership.home.place.is !== 'game'));
  useClub(membership && !official ? club : undefined, DURING_AN_EVENT, isFree);
}
