import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { list } from '../../lib/text';
import { formatTime } from '../../lib/time';
import { Link } from '../../lib/ui/Page';
import type { EventGame, EventView, MatchView } from '../../protocol';
import { eventTeamName, matchScore } from '../../state/event/text';
import { walkoverMatches } from '../../state/event/walkovers';
import { resultScore } from '../../state/game/result';
import './Pairings.css';

const PHASES = {
  waiting: t({ message: 'to come', context: 'game' }),
  playing: t({ message: 'live', context: 'game' }),
  paused: t({ message: 'paused', context: 'game' }),
  over: t({ message: 'over', context: 'game' }),
  aborted: t({ message: 'not played', context: 'game' }),
};

/** In the order of the match's teams, whoever had White. */
const gameScore = ({ result, teams, phase }: EventGame, first: number): string =>
  result ? resultScore(result, teams.white === first ? 'white' : 'black') : PHASES[phase];

interface RowProps {
  event: EventView;
  match: MatchView;
  /** A walkover has none. */
  table?: number;
  children?: ComponentChildren;
}

function MatchRow({ event, match, table, children }: RowProps) {
  const team = (id: number) => (
    <span class={match.score.winner === id ? 'winner' : ''}>{eventTeamName(event, id)}</span>
  );
  return (
    <li>
      <span class="muted">{table}</span>
      {team(match.teams[0])}
      <b>{matchScore(match)}</b>
      {team(match.teams[1])}
      <span class="games">
        {match.games.map(game => (
          <Link key={game.id} to={`/games/${game.id}`}>
            {gameScore(game, match.teams[0])}
          </Link>
        ))}
        {match.games.length === 0 && <span class="muted">{t`forfeit`}</span>}
        {children}
      </span>
    </li>
  );
}

interface Props {
  event: EventView;
  /** Extra controls at the end of a match's row. `round` and `table` count from 1. */
  tools?(match: MatchView, round: number, table: number): ComponentChildren;
}

/** Every round, the latest first. */
export function Pairings({ event, tools }: Props) {
  if (event.rounds.length === 0) return <p class="muted">{t`The first round has not been paired.`}</p>;
  const walkoverRows = (round: number | null) =>
    walkoverMatches(event, round).map((match, index) => (
      <MatchRow key={`walkover-${index}`} event={event} match={match} />
    ));
  const namesOf = (teams: number[]) => list(teams.map(team => eventTeamName(event, team)));
  const unplaced = walkoverRows(null);
  const rounds = event.rounds.map(({ matches, byes, deadline, over }, index) => (
    <section key={index} class="card stack tight" aria-label={t`Round ${index + 1}`}>
      <h2>
        {t`Round ${index + 1}`} {deadline && !over && <small class="muted">{t`until ${formatTime(deadline)}`}</small>}
      </h2>
      <ul class="matches">
        {matches.map((match, table) => (
          <MatchRow key={table} event={event} match={match} table={table + 1}>
            {tools?.(match, index + 1, table + 1)}
          </MatchRow>
        ))}
        {walkoverRows(index + 1)}
      </ul>
      {byes.length > 0 && <p class="muted">{t`Bye: ${namesOf(byes)}`}</p>}
    </section>
  ));
  return (
    <>
      {rounds.reverse()}
      {unplaced.length > 0 && (
        <section class="card stack tight" aria-label={t`Other forfeits`}>
          <h2>{t`Other forfeits`}</h2>
          <p class="muted">{t`A team has withdrawn, so these matches will not be played. The standings count them.`}</p>
          <ul class="matches">{unplaced}</ul>
        </section>
      )}
    </>
  );
}
