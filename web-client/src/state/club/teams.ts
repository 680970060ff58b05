/** Today's teams while the organiser adjusts them. Each has its captain first. */

import type { ClubMember, SeatId } from '../../protocol';

export type Teams = SeatId[][];

const USUAL_SIZE = 4;

/** Teams of about four, and an even number of them so that none is left over. */
export const usualTeamCount = (people: number): number => Math.max(2, 2 * Math.round(people / USUAL_SIZE / 2));

/** Without those who have gone. Whoever has come since joins those who share their device, or else the smallest team. */
export function withOnly(teams: Teams, here: ClubMember[]): Teams {
  const devices = new Map(here.map(({ seat, sharing }) => [seat, sharing]));
  const kept = teams.map(team => team.filter(seat => devices.has(seat)));
  const placed = new Set(kept.flat());
  for (const { seat, sharing } of here.filter(({ seat }) => !placed.has(seat))) {
    const sharers = sharing !== null && kept.find(team => team.some(other => devices.get(other) === sharing));
    (sharers || kept.reduce((least, team) => (team.length < least.length ? team : least))).push(seat);
  }
  return kept;
}

/** To the end of a team, or with `asCaptain` to its start. */
export const moved = (teams: Teams, seat: SeatId, to: number, asCaptain = false): Teams =>
  teams.map((team, index) => {
    const others = team.filter(other => other !== seat);
    if (index !== to) return others;
    return asCaptain ? [seat, ...others] : [...others, seat];
  });

/** Those who share a device with someone in another team, and so would see both rooms. */
export function sharingAcross(teams: Teams, here: ClubMember[]): ClubMember[] {
  const teamOf = new Map(teams.flatMap((team, index) => team.map(seat => [seat, index])));
  const isApart = (one: ClubMember, other: ClubMember) =>
    one.sharing !== null && one.sharing === other.sharing && teamOf.get(one.seat) !== teamOf.get(other.seat);
  return here.filter(one => here.some(other => isApart(one, other)));
}
