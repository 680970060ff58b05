/** The club tokens that this browser holds. Several members may share it. */

import { signal } from '@preact/signals';
import { browserStorage } from '../../lib/storage';
import type { ClubId, ClubSeat } from '../../protocol';

export interface ClubCredentials {
  name?: string;
  organiser?: string;
  members?: ClubSeat[];
  /** The club's link, if this browser came by it. One more member can then choose their name here. */
  invite?: string;
}

/** Makes a component that has read the credentials render again when they change. */
const lastSaved = signal({});

/** The latest first. */
export function ownClubs(): Record<ClubId, ClubCredentials> {
  void lastSaved.value;
  return browserStorage.get('clubs') ?? {};
}

export const clubCredentials = (id: ClubId): ClubCredentials => ownClubs()[id] ?? {};

export const membersHere = (id: ClubId): ClubSeat[] => clubCredentials(id).members ?? [];

export function saveClub(id: ClubId, change: ClubCredentials): void {
  const { [id]: known, ...others } = ownClubs();
  const credentials = { ...known, ...change };
  const holdsAny = credentials.organiser || credentials.members?.length || credentials.invite;
  browserStorage.set('clubs', holdsAny ? { [id]: credentials, ...others } : others);
  lastSaved.value = {};
}

export function forgetClubMember(id: ClubId, token: string): void {
  saveClub(id, { members: membersHere(id).filter(member => member.token !== token) });
}
