import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { arrowsOf } from '../../lib/chess/boardDisplay';
import { fenAfter } from '../../lib/chess/moves';
import { figurine, numberedLine } from '../../lib/chess/notation';
import { formatPercent } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { useLoad } from '../../lib/ui/hooks';
import { withParts } from '../../lib/ui/withParts';
import type { AttemptResult, MarkedMove, Review } from '../../protocol';
import { branchingNote, formatChips, MARK_NAMES } from '../../state/coach/review';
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
function withSequel(fen: string, san: string, sequel: string[]): string {
  const move = numberedLine(fen, [san]);
  if (sequel.length === 0) return move;
  const line = numberedLine(fenAfter(fen, [san]) ?? fen, sequel);
  return t`${move}. Then could come ${line}`;
}

function verdictOn(san: string, { mark }: AttemptResult, marked: MarkedMove): string {
  const move = figurine(san) + (mark ?? '');
  if (mark) return san === marked.move ? t`${move} is the move of the game.` : t`${move} is not it.`;
  return san === marked.best ? t`${move} is the best move.` : t`${move} is good too.`;
}

function Outcome({ marked, move, result }: { marked: MarkedMove; move: string; result: AttemptResult }) {
  const chances = formatPercent(result.chances);
  return (
    <>
      <b class={result.mark ? 'error' : 'success'}>{verdictOn(move, result, marked)}</b> {t`Chances: ${chances}.`}{' '}
      {result.after_move.length > 0 && numberedLine(marked.fen, [move, ...result.after_move])}
    </>
  );
}

export function MoveCard({ session, review, marked, isTrying, heading, children }: Props) {
  const { fen, move, best, ply, board, side, chances, chips } = marked;
  const [fault, before, after] = [MARK_NAMES[marked.mark], formatPercent(chances[0]), formatPercent(chances[1])];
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
      <section class="card stack verdict" aria-label={t`Verdict`}>
        {heading}
        <p>
          {t`${fault}: the chances fell from ${before} to ${after}.`}{' '}
          {withParts(
            { cost: <b>{formatChips(marked.cost)}</b> },
            ({ cost }) => t`With ${chips} on the board, that cost ${cost}.`,
          )}
        </p>
        {!isTrying && (
          <>
            <p>
              <b class="success">{t`Better:`}</b> {withSequel(fen, best, marked.after_best)}
              <br />
              <b class="error">{t`Played:`}</b> {withSequel(fen, move, marked.after_move)}
            </p>
            {branchingNote(review, marked) && <p class="muted">{branchingNote(review, marked)}</p>}
          </>
        )}
        {isTrying && (
          <p role="status">
            {!attempt && t`Play a better move on the board.`}
            {attempt && result && <Outcome marked={marked} move={attempt} result={result} />}
            {attempt && !result && (error ? messageOf(error) : t`Looking at it…`)}{' '}
            {attempt && (
              <Button class="link" onClick={() => setTried(undefined)}>
                {t`Try another`}
              </Button>
            )}
          </p>
        )}
        {children}
      </section>
    </>
  );
}
