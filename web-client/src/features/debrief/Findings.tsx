import { Fragment } from 'preact';
import { sideName } from '../../lib/chess/sides';
import { count } from '../../lib/text';
import { formatDuration } from '../../lib/time';
import { Link } from '../../lib/ui/Page';
import type { GameId, TeamDebrief } from '../../protocol';
import { word } from '../../state/coach/findings';
import './Findings.css';

const LINKED_TURNS = 8;

export const TeamHeading = ({ team, suffix }: { team: TeamDebrief; suffix?: string }) => (
  <h2>
    <i class={`side-mark ${team.side}`} role="img" aria-label={sideName(team.side)} /> {team.name}
    {suffix}
  </h2>
);

export function Findings({ id, team }: { id: GameId; team: TeamDebrief }) {
  const { turns, mean_time_ms, active, members, proposals, adopted } = team.figures;
  const wasComputer = turns > 0 && team.turns.every(({ decision }) => !decision);
  return (
    <section class="card stack" aria-label={team.name}>
      <TeamHeading team={team} />
      <p class="muted">
        {turns === 0
          ? 'The team played no turn.'
          : `${count(turns, 'turn')}, of ${formatDuration(mean_time_ms)} on average.`}{' '}
        {members > 0 &&
          `${active} of ${count(members, 'member')} took part, with ${count(proposals, 'proposal')}, ${adopted} of them adopted.`}
      </p>
      <ul class="findings" aria-label="Findings">
        {team.findings.map(finding => {
          const { claim, evidence, isStrength } = word(finding);
          return (
            <li key={claim} class={isStrength ? 'strength' : ''}>
              <b>{claim}</b> {evidence}{' '}
              <span class="muted">
                Turn{finding.turns.length > 1 && 's'}{' '}
                {finding.turns.slice(0, LINKED_TURNS).map((turn, index) => (
                  <Fragment key={turn}>
                    {index > 0 && ', '}
                    <Link to={`/games/${id}/tree?turn=${turn}`}>{turn}</Link>
                  </Fragment>
                ))}
                {finding.turns.length > LINKED_TURNS && ` and ${finding.turns.length - LINKED_TURNS} more`}.
              </span>
            </li>
          );
        })}
      </ul>
      {team.findings.length === 0 && turns > 0 && (
        <p>
          {wasComputer
            ? 'The computer played this side.'
            : 'The record shows no habit clearly enough to name it. Most need five turns with proposals or votes; what was only said aloud leaves no trace.'}
        </p>
      )}
    </section>
  );
}
