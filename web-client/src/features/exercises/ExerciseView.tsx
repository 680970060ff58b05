import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { arrowsOf } from '../../lib/chess/boardDisplay';
import { opposite } from '../../lib/chess/sides';
import { readyText } from '../../lib/language/server';
import { formatPercent, signed } from '../../lib/text';
import { useKeys } from '../../lib/ui/hooks';
import type { Exercise, ExerciseChoice } from '../../protocol';
import { describeTurn, givenMove, sumFor } from '../../state/coach/exercises';
import { BoardRow } from '../board/BoardRow';
import { Chips } from '../board/Chips';
import { Material } from '../board/Material';
import { Choices, letterOf } from './Choices';
import './ExerciseView.css';

interface Props {
  exercise: Exercise;
  /** Is told of the first choice only. */
  onAnswer(choice: number): void;
  children: ComponentChildren;
}

function Sums({ choice, exercise: { to_move: us } }: { choice: ExerciseChoice; exercise: Exercise }) {
  const them = opposite(us);
  const [ours, theirs] = [sumFor(choice, us, true), sumFor(choice, them, false)];
  const lead = signed(choice.expected[us] - choice.expected[them], 1);
  return (
    <>
      {t`You: ${ours}`}
      <br />
      {t`They: ${theirs}.`} <b>{t`Lead: ${lead}`}</b>
    </>
  );
}

export function ExerciseView({ exercise, onAnswer, children }: Props) {
  const { chapter, title, question, explanation, to_move, choices, answer } = exercise;
  const [first, setFirst] = useState<number>();
  const [chosen, setChosen] = useState<number>();
  const choose = (index: number) => {
    if (first === undefined) onAnswer(index);
    // The explanation is about the boards as they stand, so the first choice leaves them there.
    else setChosen(index === chosen ? undefined : index);
    setFirst(first ?? index);
  };
  useKeys(({ key, ctrlKey, metaKey, altKey, target }) => {
    const index = choices.findIndex((_, index) => letterOf(index) === key.toUpperCase());
    if (index >= 0 && !ctrlKey && !metaKey && !altKey && !(target instanceof HTMLSelectElement)) choose(index);
  });

  const after = choices[chosen ?? -1]?.stakes;
  const boards = after?.length ? after : exercise.boards;
  const shown = boards.map(stake => {
    const { board, fen, last_move, rating } = stake;
    const chances = 'chances' in stake ? formatPercent(Number(stake.chances)) : undefined;
    const seconds = new Set(choices.flatMap(({ turn: { split } }) => (split?.board === board ? [split.move] : [])));
    const marks = [...seconds].flatMap(san => arrowsOf(fen, san, '#a85400'));
    return {
      board,
      fen,
      lastMove: last_move,
      marks: chances ? [] : [...arrowsOf(fen, givenMove(exercise, board), '#1b62b3'), ...marks],
      caption: (
        <>
          <Chips rating={rating} most={1} />
          {chances ? `× ${chances}` : <Material fen={fen} />}
        </>
      ),
    };
  });
  return (
    <>
      <div class={`exercise-boards of-${exercise.boards.length}`}>
        <BoardRow boards={shown} orientation={to_move} />
      </div>
      <section class="card stack exercise" aria-label={t`Exercise`}>
        <h1>
          <small class="muted">{readyText(chapter)}</small>
          {readyText(title)}
        </h1>
        {first === undefined ? (
          <p>
            {readyText(question)}{' '}
            <span class="muted">
              {to_move === 'white' ? t`You play White.` : t`You play Black.`}{' '}
              {choices.some(({ turn }) => turn.split)
                ? t`Blue arrows are the team’s moves, and orange ones the second moves.`
                : t`Blue arrows are the team’s moves.`}
            </span>
          </p>
        ) : (
          <p role="status">
            <b class={first === answer ? 'success' : 'error'}>
              {first === answer
                ? t({ message: 'Right.', context: 'a correct answer' })
                : t`${letterOf(answer)} is better.`}
            </b>{' '}
            {readyText(explanation)}
          </p>
        )}
        <Choices
          texts={choices.map(describeTurn)}
          chosen={chosen ?? first}
          answer={first === undefined ? undefined : answer}
          notes={choices.map((choice, index) => <Sums key={index} choice={choice} exercise={exercise} />)}
          onChoose={choose}
        />
        {first !== undefined && (
          <small class="muted">
            {t`Points won, plus each board’s chips × the chances that Stockfish gives. Press a choice for its boards.`}
          </small>
        )}
        {children}
      </section>
    </>
  );
}
