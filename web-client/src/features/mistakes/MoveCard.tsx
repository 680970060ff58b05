import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { arrowsOf } from '../../lib/chess/boardDisplay';
import { fenAfter } from '../../lib/chess/moves';
import { figurine, numberedLine } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import { useLoad } from '../../lib/ui/hooks';
import type { AttemptResult, MarkedMove, Review } from '../../protocol';
import { branchingNote, formatChances, formatChips, MARK_NAMES } from '../../state/coach/review';
import { describePosition } from '../../state/game/narration';
import type { Session } from '../../state/session/session';
import { LineBoard } from '../board/LineBoard';
import { markedArrows, PLAYED } from './arrows';

interface Props {
  session: Session;
  review: Review;
  marked: MarkedMove;
  /** The better move is hidden, and the board takes moves. */
  isTrying: boolean;
  heading: ComponentChildren;
  children: ComponentChildren;
}

/** The engine's line, which the game need not have followed. */
const withSequel = (fen: string, move: string, sequel: string[]): string =>
  numberedLine(fen, [move]) +
  (sequel.length > 0 ? `. Then could come ${numberedLine(fenAfter(fen, [move]) ?? fen, sequel)}` : '');

function Outcome({ marked, move, result }: { marked: MarkedMove; move: string; result: AttemptResult }) {
  const verdict = result.mark
    ? `${figurine(move)}${result.mark} ${move === marked.move ? 'is the move of the game' : 'is not it'}.`
    : `${figurine(move)} is ${move === marked.best ? 'the best move' : 'good too'}.`;
  return (
    <>
      <b class={result.mark ? 'error' : 'success'}>{verdict}</b> Chances: {formatChances(result.chances)}.{' '}
      {result.after_move.length > 0 && numberedLine(marked.fen, [move, ...result.after_move])}
    </>
  );
}

export function MoveCard({ session, review, marked, isTrying, heading, children }: Props) {
  const { fen, move, best, ply, board, side, chances } = marked;
  const [tried, setTried] = useState<string>();
  const attempt = isTrying ? tried : undefined;
  const { value, error } = useLoad(
    async () =>
      attempt && {
        attempt,
        result: await gameApi.attempt(session.view.value.id, { ply, board, move: attempt }, session.token),
      },
    attempt,
  );
  const result = value && value.attempt === attempt ? value.result : undefined;
  const reply = attempt && result?.mark && arrowsOf(fenAfter(fen, [attempt]) ?? fen, result.after_move[0], PLAYED);
  const marks = attempt ? reply || [] : markedArrows(marked, !isTrying);
  return (
    <>
      <div class="position">
        <LineBoard
          fen={fen}
          line={attempt ? [attempt] : []}
          orientation={side}
          marks={marks}
          onPlay={isTrying && !attempt ? setTried : undefined}
        />
        <p class="visually-hidden">{describePosition(fen)}</p>
      </div>
      <section class="card stack verdict" aria-label="Verdict">
        {heading}
        <p>
          {MARK_NAMES[marked.mark]}: the chances fell from {formatChances(chances[0])} to {formatChances(chances[1])}.
          With {marked.chips} on the board, that cost <b>{formatChips(marked.cost)}</b>.
        </p>
        {!isTrying && (
          <>
            <p>
              <b class="success">Better:</b> {withSequel(fen, best, marked.after_best)}
              <br />
              <b class="error">Played:</b> {withSequel(fen, move, marked.after_move)}
            </p>
            {branchingNote(review, marked) && <p class="muted">{branchingNote(review, marked)}</p>}
          </>
        )}
        {isTrying && (
          <p role="status">
            {!attempt && 'Play a better move on the board.'}
            {attempt && result && <Outcome marked={marked} move={attempt} result={result} />}
            {attempt && !result && (error ? messageOf(error) : 'Looking at it…')}{' '}
            {attempt && (
              <Button class="link" onClick={() => setTried(undefined)}>
                Try another
              </Button>
            )}
          </p>
        )}
        {children}
      </section>
    </>
  );
}
