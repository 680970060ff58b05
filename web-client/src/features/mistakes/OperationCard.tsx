import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatPercent, signed } from '../../lib/text';
import type { JudgedOperation } from '../../protocol';
import { describeChoice, formatChips } from '../../state/coach/review';
import { BoardRow } from '../board/BoardRow';
import { Chips } from '../board/Chips';
import { Choices } from '../exercises/Choices';

interface Props {
  judged: JudgedOperation;
  /** The chances and the gains are hidden until a choice is made. */
  isTrying: boolean;
  heading: ComponentChildren;
  children: ComponentChildren;
}

function describeGain(gain: number, wasPlayed: boolean): string {
  const amount = signed(gain, 1);
  return wasPlayed ? t`${amount} chips, as played` : t`${amount} chips`;
}

export function OperationCard({ judged, isTrying, heading, children }: Props) {
  const { choices, played, best, boards, side, judgement, cost } = judged;
  const [tried, setTried] = useState<number>();
  const isOpen = !isTrying || tried !== undefined;
  const advised = judgement === 'sound' ? played : best;
  const idea = isOpen ? choices[advised]?.idea : undefined;
  const gives = idea?.kind === 'pass' ? idea.from : idea?.kind === 'select' && idea.board;
  const takes = (board: number) =>
    idea?.kind === 'pass' ? idea.to === board : idea?.kind === 'select' && idea.to[board];
  const rows = boards.map(({ board, chips, fen, last_move, chances }) => ({
    board,
    fen,
    lastMove: last_move ?? undefined,
    caption: (
      <>
        <Chips rating={chips} most={1} />
        {isOpen && `× ${formatPercent(chances)}`}
        {board === gives && <span class="tag">{t({ message: 'out ↗', comment: 'Chips leave this board.' })}</span>}
        {takes(board) && (
          <span class="tag success">{t({ message: '↘ in', comment: 'Chips come to this board.' })}</span>
        )}
      </>
    ),
  }));
  return (
    <>
      <div class="position">
        <BoardRow boards={rows} orientation={side} />
      </div>
      <section class="card stack verdict" aria-label={t`Verdict`}>
        {heading}
        <p role="status">
          {!isOpen && t`What would you do with the chips?`}
          {isOpen && judgement === 'sound' && t`No other choice was clearly better.`}
          {isOpen &&
            judgement !== 'sound' &&
            t`The better choice gains ${formatChips(cost)} over the one that was made.`}
        </p>
        <Choices
          texts={choices.map(({ idea }) => describeChoice(idea))}
          chosen={isTrying ? tried : undefined}
          answer={isOpen ? advised : undefined}
          notes={choices.map(({ gain }, index) => describeGain(gain, index === played))}
          onChoose={isTrying ? setTried : undefined}
        />
        {children}
      </section>
    </>
  );
}
