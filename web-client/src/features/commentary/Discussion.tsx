/** The commentary on a game, with as much of the teams' discussion as the viewer may see. */

import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { sideName } from '../../lib/chess/sides';
import { list } from '../../lib/text';
import { MessageField, MessageList } from '../../lib/ui/MessageList';
import type { Idea, Side, Spot } from '../../protocol';
import { boardOf, describeIdea } from '../../state/room/ideas';
import type { Session } from '../../state/session/session';
import './Discussion.css';

export interface Remark {
  key: string;
  ply: number;
  at: number;
  /** Absent for a commentator. */
  side?: Side;
  name: string;
  text: string;
}

/** It follows the voters' names. */
function describeVote(idea: Idea, voters: number): string {
  const [proposal, board] = [describeIdea(idea), boardOf(idea)];
  return board
    ? plural(voters, {
        one: `voted for “${proposal}” on board ${board}`,
        other: `voted for “${proposal}” on board ${board}`,
      })
    : plural(voters, { one: `voted for “${proposal}”`, other: `voted for “${proposal}”` });
}

/** Lists the remarks by turn and time. `rooms` adds the teams' chat and their proposals. */
export function remarksOf({ coverage, rooms: { chat } }: Session, rooms: boolean): Remark[] {
  const commentary = coverage.commentary.value.map(line => ({ ...line, key: `commentary-${line.line}` }));
  const messages = chat.value.map(line => ({ ...line, key: `${line.side}-${line.line}` }));
  const motions = coverage.ballots.value.flatMap(({ side, ply, motions }) =>
    motions.map(({ idea, reason, voters }, index) => ({
      key: `ballot-${ply}-${index}`,
      ply,
      at: Number.MAX_SAFE_INTEGER,
      side,
      name: voters.length > 3 ? plural(voters.length, { one: '# member', other: '# members' }) : list(voters),
      text: describeVote(idea, voters.length) + (reason ? `: ${reason}` : ''),
    })),
  );
  return [...commentary, ...(rooms ? [...messages, ...motions] : [])].sort((a, b) => a.ply - b.ply || a.at - b.at);
}

export const RemarkLine = ({ remark: { side, name, text } }: { remark: Remark }) => (
  <p class="remark">
    {side && <i class={`side-mark ${side}`} role="img" aria-label={sideName(side)} />}
    <b class={side ? '' : 'commentator'}>{name}</b> {text}
  </p>
);

interface Props {
  session: Session;
  remarks: Remark[];
  empty: string;
  /** The position that a new comment refers to. */
  about?: Spot;
}

export function Discussion({ session, remarks, empty, about }: Props) {
  const lines = remarks.flatMap((remark, index): VNode[] => [
    ...(remark.ply === remarks[index - 1]?.ply
      ? []
      : [
          <small key={remark.ply} class="muted">
            {remark.ply ? t`After turn ${remark.ply}` : t`At the start`}
          </small>,
        ]),
    <RemarkLine key={remark.key} remark={remark} />,
  ]);
  return (
    <>
      <MessageList label={t`Commentary`}>{lines.length ? lines : <p class="muted">{empty}</p>}</MessageList>
      {session.seesBothRooms.value && (
        <MessageField
          label={t`Your commentary`}
          hint={t`Comment for the audience`}
          {...session.outbox.field('commentary')}
          onSend={text => session.outbox.sendMessage({ type: 'commentary', text, about })}
        />
      )}
    </>
  );
}
