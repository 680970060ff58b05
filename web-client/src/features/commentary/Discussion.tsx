/** What is said about a game: the commentary, and as much of the teams' discussion as the viewer may have. */

import type { VNode } from 'preact';
import { colour } from '../../lib/chess/sides';
import { list } from '../../lib/text';
import { Log, MessageField } from '../../lib/ui/MessageList';
import type { Side, Spot } from '../../protocol';
import { boardOf, describe } from '../../state/room/ideas';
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

/** In order. `rooms` adds the teams' chat and their proposals. */
export function remarksOf({ coverage, rooms: { chat } }: Session, rooms: boolean): Remark[] {
  const commentary = coverage.commentary.value.map(line => ({ ...line, key: `booth ${line.line}` }));
  const talk = chat.value.map(line => ({ ...line, key: `${line.side} ${line.line}` }));
  const motions = coverage.ballots.value.flatMap(({ side, ply, motions }) =>
    motions.map(({ idea, reason, voters }, index) => ({
      key: `ballot ${ply} ${index}`,
      ply,
      at: Number.MAX_SAFE_INTEGER,
      side,
      name: voters.length > 3 ? `${voters.length} members` : list(voters),
      text: `voted for “${describe(idea)}”${boardOf(idea) ? ` on board ${boardOf(idea)}` : ''}${reason ? `: ${reason}` : ''}`,
    })),
  );
  return [...commentary, ...(rooms ? [...talk, ...motions] : [])].sort((a, b) => a.ply - b.ply || a.at - b.at);
}

export const Said = ({ remark: { side, name, text } }: { remark: Remark }) => (
  <p class="said">
    {side && <i class={`side-mark ${side}`} role="img" aria-label={colour(side)} />}
    <b class={side ? '' : 'commentator'}>{name}</b> {text}
  </p>
);

interface Props {
  session: Session;
  remarks: Remark[];
  empty: string;
  /** What a comment written now is about. */
  about?: Spot;
}

export function Talk({ session, remarks, empty, about }: Props) {
  const lines = remarks.flatMap((remark, index): VNode[] => [
    ...(remark.ply === remarks[index - 1]?.ply
      ? []
      : [
          <small key={remark.ply} class="muted">
            {remark.ply ? `After turn ${remark.ply}` : 'At the start'}
          </small>,
        ]),
    <Said key={remark.key} remark={remark} />,
  ]);
  return (
    <>
      <Log label="Commentary">{lines.length ? lines : <p class="muted">{empty}</p>}</Log>
      {session.isInsider.value && (
        <MessageField
          label="Your commentary"
          hint="Comment for the audience"
          send={text => session.act({ type: 'commentary', text, about })}
        />
      )}
    </>
  );
}
