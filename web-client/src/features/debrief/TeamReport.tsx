import { figurine } from '../../lib/chess/notation';
import { sideName } from '../../lib/chess/sides';
import { count } from '../../lib/text';
import { Link } from '../../lib/ui/Page';
import { Table } from '../../lib/ui/Table';
import type { EngineWork, GameId, HowDecided, TeamDebrief } from '../../protocol';
import { MODES } from '../../state/room/modes';
import './TeamReport.css';

const OPERATIONS = { select: 'Selection', split: 'Branching', pass: 'Pass' };

const signed = (points: number | null): string =>
  points === null ? '–' : `${points > 0 ? '+' : ''}${points.toFixed(2)}`.replace('-', '−');

function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function how({ mode, cause, by }: HowDecided): string {
  if (cause === 'time_up') return 'Sent when the time was up';
  if (cause === 'flag') return 'Sent just before the flag';
  if (cause === 'countdown') return mode === 'vote' ? 'The vote closed' : 'All were ready';
  return `${MODES[mode].name} mode, sent by ${by}`;
}

/** "12 turns, 40 s on average. Captain mode, sent by Ana: 11 turns. …" */
function overview({ turns }: TeamDebrief): string {
  if (turns.length === 0) return 'The team played no turn.';
  const mean = turns.reduce((sum, turn) => sum + turn.time_ms, 0) / turns.length;
  const methods = turns.flatMap(({ decision }) => (decision ? [how(decision)] : []));
  const tally = [...new Set(methods)].map(
    method => `${method}: ${count(methods.filter(other => other === method).length, 'turn')}.`,
  );
  const discussed = turns.filter(({ decision }) => decision?.proposals).length;
  return `${count(turns.length, 'turn')}, of ${duration(mean)} on average; ${discussed} had proposals. ${tally.join(' ')}`;
}

export function TeamReport({ id, team, engine }: { id: GameId; team: TeamDebrief; engine: EngineWork['state'] }) {
  const link = (turn: number) => <Link to={`/games/${id}/tree?turn=${turn}`}>{turn}</Link>;
  const longest = Math.max(1, ...team.turns.map(turn => turn.time_ms));
  const gains = team.operations.flatMap(({ gain }) => gain ?? []);
  return (
    <section class="card stack team-report" aria-label={team.name}>
      <h2>
        <i class={`side-mark ${team.side}`} role="img" aria-label={sideName(team.side)} /> {team.name}
      </h2>
      <p>{overview(team)}</p>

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
          OPERATIONS[kind],
          board,
          chips,
          signed(gain),
        ])}
      />
      {gains.length > 0 && (
        <small class="muted">
          {signed(gains.reduce((sum, gain) => sum + gain))} in all. A gain is in points of expected lead, by the engine,
          against leaving the chips where they were.
        </small>
      )}

      {engine !== 'absent' && (
        <>
          <h3>Better proposals that were overruled</h3>
          <Table
            label="Overruled proposals"
            headings={['Turn', 'Board', 'Proposed', 'By', 'Played', 'Would have gained']}
            textColumns={[0, 1, 2, 3, 4]}
            empty={
              engine === 'done'
                ? 'None: the engine finds no proposal clearly better than the move played.'
                : 'None so far.'
            }
            rows={team.overruled.map(({ turn, board, proposed, by, played, gain }) => [
              link(turn),
              board,
              figurine(proposed),
              by,
              figurine(played),
              signed(gain),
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
            {duration(time_ms)}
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
