import { useState } from 'preact/hooks';
import { figurine } from '../../lib/chess/notation';
import { signed } from '../../lib/text';
import { formatDuration } from '../../lib/time';
import { Link } from '../../lib/ui/Page';
import { Table } from '../../lib/ui/Table';
import type { GameId, HowDecided, TeamDebrief } from '../../protocol';
import { OPERATION_NAMES } from '../../state/game/turnParts';
import { MODES } from '../../state/room/modes';
import { TeamHeading } from './Findings';
import './Appendix.css';

/** The API gives points of lead, of which a chip is two. */
const formatGain = (lead: number | null): string => (lead === null ? '–' : signed(lead / 2, 2));

function how({ mode, cause, by }: HowDecided): string {
  if (cause === 'time_up') return 'Sent when the time was up';
  if (cause === 'flag') return 'Sent just before the flag';
  if (cause === 'countdown') return mode === 'vote' ? 'The vote closed' : 'All were ready';
  return `${MODES[mode].name} mode, sent by ${by}`;
}

function Tables({ id, team, hasEngine }: { id: GameId; team: TeamDebrief; hasEngine: boolean }) {
  const link = (turn: number) => <Link to={`/games/${id}/tree?turn=${turn}`}>{turn}</Link>;
  const longest = Math.max(1, ...team.turns.map(turn => turn.time_ms));
  const gains = team.operations.flatMap(({ gain }) => gain ?? []);
  return (
    <section class="card stack team-report" aria-label={`${team.name}: tables`}>
      <TeamHeading team={team} suffix=": tables" />
      <h3>Members</h3>
      <Table
        label="Members"
        headings={['Member', 'Proposals', 'Adopted', 'Lines', 'Mean depth', 'Deepest', 'Messages', 'Agreement']}
        empty="Nobody sat in this team’s room."
        rows={team.members.map(member => [
          member.name,
          member.proposals,
          member.adopted,
          member.lines,
          member.lines ? member.mean_depth.toFixed(1) : '–',
          member.greatest_depth || '–',
          member.messages,
          member.votes ? `${Math.round((100 * member.agreed) / member.votes)}% of ${member.votes}` : '–',
        ])}
      />
      <small class="muted">
        Depth is in single moves. Agreement is the share of a member’s votes that the turns followed.
      </small>

      <h3>Branching, Selection and Passing</h3>
      <Table
        label="Chip operations"
        headings={['Turn', 'Operation', 'From board', 'Chips', 'Gain']}
        textColumns={[0, 1]}
        empty="The team moved no chips."
        rows={team.operations.map(({ turn, kind, board, chips, gain }) => [
          link(turn),
          OPERATION_NAMES[kind],
          board,
          chips,
          formatGain(gain),
        ])}
      />
      {gains.length > 0 && (
        <small class="muted">
          {formatGain(gains.reduce((sum, gain) => sum + gain))} in all. A gain is in chips, against leaving them where
          they were. The downloads give it in points of lead, two for each chip.
        </small>
      )}

      {hasEngine && (
        <>
          <h3>Better proposals that were overruled</h3>
          <Table
            label="Overruled proposals"
            headings={['Turn', 'Board', 'Proposed', 'By', 'Played', 'Chips it would have gained']}
            textColumns={[0, 1, 2, 3, 4]}
            empty="None: the engine finds no proposal clearly better than the move played."
            rows={team.overruled.map(({ turn, board, proposed, by, played, gain }) => [
              link(turn),
              board,
              figurine(proposed),
              by,
              figurine(played),
              formatGain(gain),
            ])}
          />
        </>
      )}

      <h3>Turns</h3>
      <Table
        label="Turns"
        headings={['Turn', 'Time', 'Boards', 'Proposals', 'Voters', 'How it was decided']}
        textColumns={[0, 1, 5]}
        rows={team.turns.map(({ turn, time_ms, boards, decision }) => [
          link(turn),
          <span key="time" class="time-bar" style={{ '--share': time_ms / longest }}>
            {formatDuration(time_ms)}
          </span>,
          boards,
          decision?.proposals ?? '–',
          decision?.voters ?? '–',
          decision ? how(decision) : '–',
        ])}
      />
    </section>
  );
}

/** It is printed only while it is open. */
export function Appendix({ id, teams, hasEngine }: { id: GameId; teams: TeamDebrief[]; hasEngine: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={`appendix ${isOpen ? '' : 'unprinted'}`} onToggle={event => setOpen(event.currentTarget.open)}>
      <summary>Appendix: the tables</summary>
      {isOpen && teams.map(team => <Tables key={team.side} id={id} team={team} hasEngine={hasEngine} />)}
    </details>
  );
}
