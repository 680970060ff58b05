import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatDecimal } from '../../lib/text';
import { Table } from '../../lib/ui/Table';
import type { EventView, MatchView, RoundView, TeamId } from '../../protocol';
import { describeBracketNote, eventTeamName, forfeitSigns } from '../../state/event/text';
import { walkoverMatches } from '../../state/event/walkovers';
import './CrossTable.css';

const roundName = (round: number) => t`Round ${round}`;

const matchOf = (round: RoundView | undefined, team: TeamId) =>
  round?.matches.find(({ teams }) => teams.includes(team));

/** A team's game points in a match, with dots while it goes on. */
function teamResult(match: MatchView, team: TeamId): string {
  const place = match.teams.indexOf(team);
  if (match.forfeited.includes(true)) return forfeitSigns(match.forfeited)[place] ?? '';
  const soFar = match.games.some(game => game.result) ? formatDecimal(match.score.game_points[place] ?? 0) : '';
  return match.score.match_points ? soFar : `${soFar}…`;
}

const isCorrected = (round: RoundView | undefined, teams: (TeamId | null)[]) =>
  teams.some(team => team !== null && matchOf(round, team)?.games.some(game => game.corrected));

/** In a round robin, a column for each opponent. Otherwise one for each round, with the opponents' row number. */
export function CrossTable({ event }: { event: EventView }) {
  const { standings, rounds } = event;
  const rankOf = (team?: TeamId) => standings.findIndex(({ id }) => id === team) + 1;
  const byOpponent = event.setup.scheme.format === 'round_robin';
  const matches = [...rounds.flatMap(round => round.matches), ...walkoverMatches(event)];
  const against = (team: TeamId, other: TeamId) =>
    team === other
      ? '×'
      : matches
          .filter(({ teams }) => teams.includes(team) && teams.includes(other))
          .map(match => teamResult(match, team))
          .join(' · ');
  const inRound = (team: TeamId, round: RoundView) => {
    const match = matchOf(round, team);
    if (!match) return round.byes.includes(team) ? t`bye` : '';
    const [points, opponent] = [teamResult(match, team), rankOf(match.teams.find(other => other !== team))];
    return t({
      message: `${points} v #${opponent}`,
      comment: 'Game points, versus the team in that row of the table.',
    });
  };
  return (
    <div class="cross-table stack">
      <Table
        label={t`Cross-table`}
        headings={[
          t`Team`,
          ...(byOpponent
            ? standings.map((_, index) => `#${index + 1}`)
            : rounds.map((_, index) => roundName(index + 1))),
          t`Match points`,
        ]}
        rows={standings.map(({ id, team, match_points }, index) => [
          `#${index + 1} ${team}`,
          ...(byOpponent ? standings.map(other => against(id, other.id)) : rounds.map(round => inRound(id, round))),
          <b key="points">{match_points}</b>,
        ])}
        empty={t`No team has entered yet.`}
      />
      <small class="muted">
        {byOpponent
          ? t`Game points in each match. + and − are forfeits.`
          : t`Game points in each match, and the opponents’ number. + and − are forfeits.`}
      </small>
    </div>
  );
}

function BracketRounds({ event }: { event: EventView }) {
  const title = (index: number) =>
    [t({ message: 'Final', context: 'round of a knockout' }), t`Semi-finals`, t`Quarter-finals`][
      event.bracket.length - 1 - index
    ] ?? roundName(index + 1);
  // Where not all rounds fit, as on a phone, the latest is in view.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const latest = box.current?.children[event.rounds.length - 1];
    if (box.current && latest)
      box.current.scrollLeft += latest.getBoundingClientRect().right - box.current.getBoundingClientRect().right;
  }, [event.rounds.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <div class="bracket" tabIndex={0} ref={box}>
      {event.bracket.map((slots, index) => (
        <section key={index} aria-label={title(index)}>
          <h3>{title(index)}</h3>
          <ol>
            {slots.map((teams, slot) => (
              <li key={slot}>
                {teams.map((team, place) => {
                  const match = team === null ? undefined : matchOf(event.rounds[index], team);
                  const isBye = index === 0 || (event.rounds[index] && teams.some(other => other !== null));
                  return (
                    <p key={place} class={`row ${team !== null && match?.score.winner === team ? 'winner' : ''}`}>
                      <span class={`grows ${team === null ? 'muted' : ''}`}>
                        {team === null ? (isBye ? t`bye` : '…') : eventTeamName(event, team)}
                      </span>
                      {match && team !== null && teamResult(match, team)}
                    </p>
                  );
                })}
                {isCorrected(event.rounds[index], teams) && <small class="muted">{t`corrected`}</small>}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

/** Where the bracket no longer follows from the results. */
export const BracketNotes = ({ event }: { event: EventView }) =>
  event.bracket_notes.map(note => (
    <p key={note.message} class="warning">
      {describeBracketNote(event, note)}
    </p>
  ));

export const Bracket = ({ event }: { event: EventView }) => (
  <>
    <BracketRounds event={event} />
    <BracketNotes event={event} />
  </>
);
