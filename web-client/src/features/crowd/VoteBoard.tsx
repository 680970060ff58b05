import { t } from '@lingui/core/macro';
import { arrowsOf } from '../../lib/chess/boardDisplay';
import { legalMoves } from '../../lib/chess/moves';
import { figurine, spokenMove } from '../../lib/chess/notation';
import type { Branch } from '../../protocol';
import type { Ballot } from '../../state/crowd/ballot';
import { describePosition } from '../../state/game/narration';
import { movesOn, tallyMarks } from '../../state/game/tally';
import { Chips } from '../board/Chips';
import { LineBoard } from '../board/LineBoard';
import { Material } from '../board/Material';
import { Bar } from './Bar';
import './VoteBoard.css';

const OWN = '#c24a00';

/** A board on which a move is a vote. */
export function VoteBoard({ ballot, branch: { board, fen, rating, last_move } }: { ballot: Ballot; branch: Branch }) {
  const [tally, isOpen] = [ballot.session.tally.value, ballot.isOpen.value];
  const [own] = ballot.ideas.value.flatMap(idea => (idea.kind === 'move' && idea.board === board ? idea.move : []));
  const vote = (move: string) => ballot.vote({ kind: 'move', board, move });
  const ownSquare = arrowsOf(fen, own, OWN).map(arrow => ({ ...arrow, from: arrow.to }));
  const isShown = movesOn(tally, board)
    .slice(0, 3)
    .some(({ move }) => move === own);
  return (
    <section class="vote-board" aria-label={t`Board ${board}`} data-board={board}>
      <header class="row">
        <span class="board-number">{board}</span>
        <Chips rating={rating} most={5} />
        <Material fen={fen} />
        {isOpen && (
          <select
            aria-label={t`Your vote on board ${board}`}
            value={own ?? ''}
            onChange={event => vote(event.currentTarget.value)}
          >
            <option value="" disabled>
              {t`No vote yet`}
            </option>
            {legalMoves(fen).map(({ san }) => (
              <option key={san} value={san} aria-label={spokenMove(san)}>
                {san === own ? t`Your vote: ${figurine(san)}` : figurine(san)}
              </option>
            ))}
          </select>
        )}
      </header>
      <LineBoard
        fen={fen}
        line={[]}
        lastMove={last_move}
        orientation={ballot.side.value}
        marks={[...tallyMarks(tally, board, fen), ...(isShown ? ownSquare : arrowsOf(fen, own, OWN))]}
        onPlay={isOpen ? vote : undefined}
      />
      <p class="visually-hidden">{describePosition(fen)}</p>
      <footer>
        {movesOn(tally, board)
          .slice(0, 3)
          .map(counted => (
            <Bar key={counted.move} counted={counted} />
          ))}
      </footer>
    </section>
  );
}
