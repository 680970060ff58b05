import { plural, t } from '@lingui/core/macro';
import { Fragment } from 'preact';
import { sideName } from '../../lib/chess/sides';
import { formatDuration } from '../../lib/time';
import { Link } from '../../lib/ui/Page';
import { withParts } from '../../lib/ui/withParts';
import type { GameId, Side, TeamDebrief } from '../../protocol';
import { word } from '../../state/coach/findings';
import './Findings.css';

const LINKED_TURNS = 8;

export const TeamHeading = ({ side, title }: { side: Side; title: string }) => (
  <h2>
    <i class={`side-mark ${side}`} role="img" aria-label={sideName(side)} /> {title}
  </h2>
);

function TurnLinks({ id, turns }: { id: GameId; turns: number[] }) {
  const links = turns.slice(0, LINKED_TURNS).map((turn, index) => (
    <Fragment key={turn}>
      {index > 0 && ', '}
      <Link to={`/games/${id}/tree?turn=${turn}`}>{turn}</Link>
    </Fragment>
  ));
  const more = turns.length - LINKED_TURNS;
  const sentence = withParts({ links }, ({ links }) => {
    if (more > 0) return t`Turns ${links} and ${more} more.`;
    return turns.length > 1 ? t`Turns ${links}.` : t`Turn ${links}.`;
  });
  return <span class="muted">{sentence}</span>;
}

export function Findings({ id, team }: { id: GameId; team: TeamDebrief }) {
  const { turns, mean_time_ms, active, members, proposals, adopted } = team.figures;
  const wasComputer = turns > 0 && team.turns.every(({ decision }) => !decision);
  return (
    <section class="card stack" aria-label={team.name}>
      <TeamHeading side={team.side} title={team.name} />
      <p class="muted">
        {turns === 0
          ? t`The team played no turn.`
          : t`${plural(turns, { one: '# turn', other: '# turns' })}, of ${formatDuration(mean_time_ms)} on average.`}{' '}
        {members > 0 &&
          t`${active} of ${plural(members, { one: '# member', other: '# members' })} took part, with ${plural(proposals, { one: '# proposal', other: '# proposals' })}, ${adopted} of them adopted.`}
      </p>
      <ul class="findings" aria-label={t`Findings`}>
        {team.findings.map(finding => {
          const { claim, evidence, isStrength } = word(finding);
          return (
            <li key={claim} class={isStrength ? 'strength' : ''}>
              <b>{claim}</b> {evidence} <TurnLinks id={id} turns={finding.turns} />
            </li>
          );
        })}
      </ul>
      {team.findings.length === 0 && turns > 0 && (
        <p>
          {wasComputer
            ? t`The computer played this side.`
            : t`The record shows no habit clearly enough to name it. Most need five turns with proposals or votes; what was only said aloud leaves no trace.`}
        </p>
      )}
    </section>
  );
}
