/** The matches of a round robin that a withdrawn team will not play. */

import type { EventView, MatchView } from '../../protocol';

/** As forfeited matches without games: those of a round (from 1), with `null` those of none, or else all. */
export const walkoverMatches = ({ walkovers }: EventView, round?: number | null): MatchView[] =>
  walkovers
    .filter(walkover => round === undefined || walkover.round === round)
    .map(({ teams, forfeited, score }) => ({ teams, forfeited, score, games: [] }));
