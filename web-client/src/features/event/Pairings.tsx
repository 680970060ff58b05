import type { ComponentChildren } from 'preact';
import { formatPoints, list } from '../../lib/text';
import { formatTime } from '../../lib/time';
import { Link } from '../../lib/ui/Page';
import type { EventGame, EventView, MatchView } from '../../protocol';
import { eventTeamName, matchScore } from '../../state/event/text';
import './Pairings.css';

const PHASES = { waiting: 'to come', playing: 'live', paused: 'paused', over: 'over', aborted: 'not played' };

/** In the order of the match's teams, whoever had White. */
function gameScore({ score, teams, phase, corrected }: EventGame, first: number): string {
  if (!score) return PHASES[phase];
  const scores = teams.white === first ? [score.white, score.black] : [score.black, score.white];
  return `${scores.map(formatPoints).join(':')}${corrected ? ' (corrected)' : ''}`;
}

interface Props {
  event: EventView;
  /** Extra controls at the end of a match's row. `round` and `table` count from 1. */
  tools?(match: MatchView, round: number, table: number): ComponentChildren;
}

/** Every round, the latest first. */
export function Pairings({ event, tools }: Props) {
  if (event.rounds.length === 0) return <p class="muted">The first round has not been paired.</p>;
  const rounds = event.rounds.map(({ matches, byes, deadline, over }, index) => (
    <section key={index} class="card stack tight" aria-label={`Round ${index + 1}`}>
      <h2>
        Round {index + 1} {deadline && !over && <small class="muted">until {formatTime(deadline)}</small>}
      </h2>
      <ul class="matches">
        {matches.map((match, table) => {
          const team = (id: number) => (
            <span class={match.score.winner === id ? 'winner' : ''}>{eventTeamName(event, id)}</span>
          );
          return (
            <li key={table}>
              <span class="muted">{table + 1}</span>
              {team(match.teams[0])}
              <b>{matchScore(match)}</b>
              {team(match.teams[1])}
              <span class="games">
                {match.games.map(game => (
                  <Link key={game.id} to={`/games/${game.id}`}>
                    {gameScore(game, match.teams[0])}
                  </Link>
                ))}
                {tools?.(match, index + 1, table + 1)}
              </span>
            </li>
          );
        })}
      </ul>
      {byes.length > 0 && <p class="muted">Bye: {list(byes.map(team => eventTeamName(event, team)))}</p>}
    </section>
  ));
  return <>{rounds.reverse()}</>;
}
