import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { figurine } from '../../lib/chess/notation';
import { formatFixed, formatPercent, signed } from '../../lib/text';
import { formatDuration } from '../../lib/time';
import { Link } from '../../lib/ui/Page';
import { Table } from '../../lib/ui/Table';
import type { GameId, HowDecided, MemberDebrief, TeamDebrief } from '../../protocol';
import { OPERATION_NAMES } from '../../state/game/turnParts';
import { MODES } from '../../state/room/modes';
import { TeamHeading } from './Findings';
import './Appendix.css';

/** The API gives points of lead, of which a chip is two. */
const formatGain = (lead: number | null): string => (lead === null ? '–' : signed(lead / 2, 2));

function agreement({ agreed, votes }: MemberDebrief): string {
  const share = formatPercent(agreed / votes);
  return t`${share} of ${votes}`;
}

function how({ mode, cause, by }: HowDecided): string {
  if (cause === 'time_up') return t`Sent when the time was up`;
  if (cause === 'flag') return t`Sent just before the flag`;
  if (cause === 'countdown') return mode === 'vote' ? t`The vote closed` : t`All were ready`;
  const modeName = MODES[mode].name;
  return by ? t`${modeName} mode, sent by ${by}` : t`${modeName} mode`;
}

function Tables({ id, team, hasEngine }: { id: GameId; team: TeamDebrief; hasEngine: boolean }) {
  const link = (turn: number) => <Link to={`/games/${id}/tree?turn=${turn}`}>{turn}</Link>;
  const longest = Math.max(1, ...team.turns.map(turn => turn.time_ms));
  const gains = team.operations.flatMap(({ gain }) => gain ?? []);
  const title = t`${team.name}: tables`;
  return (
    <section class="card stack team-report" aria-label={title}>
      <TeamHeading side={team.side} title={title} />
      <h3>{t`Members`}</h3>
      <Table
        label={t`Members`}
        headings={[
          t`Member`,
          t`Proposals`,
          t`Adopted`,
          t({ message: 'Lines', context: 'lines of analysis' }),
          t`Mean depth`,
          t`Deepest`,
          t`Messages`,
          t({ message: 'Agreement', context: 'share of votes followed' }),
        ]}
        empty={t`Nobody sat in this team’s room.`}
        rows={team.members.map(member => [
          member.name,
          member.proposals,
          member.adopted,
          member.lines,
          member.lines ? formatFixed(member.mean_depth, 1) : '–',
          member.greatest_depth || '–',
          member.messages,
          member.votes ? agreement(member) : '–',
        ])}
      />
      <small class="muted">
        {t`Depth is in single moves. Agreement is the share of a member’s votes that the turns followed.`}
      </small>

      <h3>{t`Branching, Selection and Passing`}</h3>
      <Table
        label={t`Chip operations`}
        headings={[t`Turn`, t`Operation`, t`From board`, t`Chips`, t`Gain`]}
        textColumns={[0, 1]}
        empty={t`The team moved no chips.`}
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
          {t`${formatGain(gains.reduce((sum, gain) => sum + gain))} in all. A gain is in chips, against leaving them where they were. The downloads give it in points of lead, two for each chip.`}
        </small>
      )}

      {hasEngine && (
        <>
          <h3>{t`Better proposals that were overruled`}</h3>
          <Table
            label={t`Overruled proposals`}
            headings={[
              t`Turn`,
              t`Board`,
              t({ message: 'Proposed', context: 'the move that was proposed' }),
              t({ message: 'By', context: 'who proposed it' }),
              t({ message: 'Played', context: 'the move that was played' }),
              t`Chips it would have gained`,
            ]}
            textColumns={[0, 1, 2, 3, 4]}
            empty={t`None: the engine finds no proposal clearly better than the move played.`}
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

      <h3>{t`Turns`}</h3>
      <Table
        label={t`Turns`}
        headings={[t`Turn`, t`Time`, t`Boards`, t`Proposals`, t`Voters`, t`How it was decided`]}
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
      <summary>{t`Appendix: the tables`}</summary>
      {isOpen && teams.map(team => <Tables key={team.side} id={id} team={team} hasEngine={hasEngine} />)}
    </details>
  );
}
