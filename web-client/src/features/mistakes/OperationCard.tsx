import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { signed } from '../../lib/text';
import type { JudgedOperation } from '../../protocol';
import { describeChoice, formatChances, formatChips } from '../../state/coach/review';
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
        {isOpen && `× ${formatChances(chances)}`}
        {board === gives && <span class="tag">out ↗</span>}
        {takes(board) && <span class="tag success">↘ in</span>}
      </>
    ),
  }));
  return (
    <>
      <div class="position">
        <BoardRow boards={rows} orientation={side} />
      </div>
      <section class="card stack verdict" aria-label="Verdict">
        {heading}
        <p role="status">
          {!isOpen && 'What would you do with the chips?'}
          {isOpen && judgement === 'sound' && 'No other choice was clearly better.'}
          {isOpen &&
            judgement !== 'sound' &&
            `The better choice gains ${formatChips(cost)} over the one that was made.`}
        </p>
        <Choices
          texts={choices.map(({ idea }) => describeChoice(idea))}
          chosen={isTrying ? tried : undefined}
          answer={isOpen ? advised : undefined}
          notes={choices.map(({ gain }, index) => `${signed(gain, 1)} chips${index === played ? ', as played' : ''}`)}
          onChoose={isTrying ? setTried : undefined}
        />
        {children}
      </section>
    </>
  );
}
