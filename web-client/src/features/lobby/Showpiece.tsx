/** The game itself, at the top of the lobby: a live one, or else the three operations in pictures. */

import { plural, t } from '@lingui/core/macro';
import { INITIAL_FEN } from 'chessops/fen';
import { useEffect, useState } from 'preact/hooks';
import { fenAfter } from '../../lib/chess/moves';
import { formatPoints } from '../../lib/text';
import { shouldSkipAnimation } from '../../lib/ui/motion';
import { Link } from '../../lib/ui/Page';
import { Tabs } from '../../lib/ui/Tabs';
import { withParts } from '../../lib/ui/withParts';
import type { BoardSummary, GameSummary } from '../../protocol';
import { gameTitle } from '../../state/game/text';
import { Chips } from '../board/Chips';
import { Diagram } from '../board/Diagram';
import './Showpiece.css';

const FRAME_MS = 3_200;

const board = (board: number, rating: number, moves: string, last_move: string): BoardSummary => ({
  board,
  rating,
  fen: fenAfter(INITIAL_FEN, `e4 e5 Nf3 Nc6 Bc4 ${moves}`.split(' ')) ?? INITIAL_FEN,
  last_move,
});

const FRAMES = [
  {
    name: t`Chips`,
    text: t`A game is worth its ten chips to the team that wins it.`,
    boards: [board(1, 10, 'Bc5', 'f8c5')],
  },
  {
    name: t`Branching`,
    text: t`Torn between two moves? Play both, and share the chips between the boards.`,
    boards: [board(1, 6, 'Bc5 c3', 'c2c3'), board(2, 4, 'Bc5 Bxf7+', 'c4f7')],
  },
  {
    name: t`Passing`,
    text: t`Black has won a bishop on board 2, and moves a chip there.`,
    boards: [board(1, 5, 'Bc5 c3 Nf6', 'g8f6'), board(2, 5, 'Bc5 Bxf7+ Kxf7', 'e8f7')],
  },
  {
    name: t`Selection`,
    text: t`White drops board 2. Black scores 5, and White plays for those chips again on board 1.`,
    boards: [board(1, 10, 'Bc5 c3 Nf6 d4', 'd2d4')],
  },
];

/** Both places are always there, so that a second board is seen to come out of the first. */
function Boards({ boards }: { boards: BoardSummary[] }) {
  const places = boards.length === 1 ? [...boards, ...boards] : boards;
  return (
    <span class={`show-boards of-${boards.length}`} aria-hidden="true">
      {places.map(({ board, rating, fen, last_move }, place) => (
        <span key={place} class="show-board">
          <span class="row">
            <span class="board-number">{board}</span>
            <Chips rating={rating} />
          </span>
          <Diagram fen={fen} lastMove={last_move} />
        </span>
      ))}
    </span>
  );
}

function Operations() {
  const [[at, setAt], [isPlaying, setPlaying]] = [useState(shouldSkipAnimation() ? 1 : 0), useState(true)];
  useEffect(() => {
    const next = () => isPlaying && !shouldSkipAnimation() && setAt(at => (at + 1) % FRAMES.length);
    const timer = setInterval(next, FRAME_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);
  const frame = FRAMES[at];
  const choose = (name: string) => {
    setPlaying(false);
    setAt(FRAMES.findIndex(frame => frame.name === name));
  };
  return (
    <section class="showpiece" aria-label={t`How the game goes`}>
      <Boards boards={frame?.boards ?? []} />
      <Tabs names={FRAMES.map(({ name }) => name)} chosen={frame?.name} onChoose={choose} />
      <p>{frame?.text}</p>
    </section>
  );
}

/** A game is shown once it has branched, since until then it looks like any other chess. */
export function Showpiece({ live = [] }: { live?: GameSummary[] }) {
  const [shownId, show] = useState<string>();
  const branched = live.filter(({ phase, boards }) => phase === 'playing' && boards.length > 1);
  const game = branched.find(({ id }) => id === shownId) ?? branched[0];
  useEffect(() => show(game?.id), [game?.id]);
  if (!game) return <Operations />;
  const richest = [...game.boards].sort((a, b) => b.rating - a.rating).slice(0, 2);
  const score = `${formatPoints(game.score.white)}\u00a0:\u00a0${formatPoints(game.score.black)}`;
  const boards = game.boards.length;
  return (
    <Link to={`/games/${game.id}`} class="showpiece">
      <Boards boards={game.boards.filter(board => richest.includes(board))} />
      <p>
        <b class="tag">{t`Live`}</b>{' '}
        {withParts(
          { teams: <b>{gameTitle(game.setup)}</b> },
          ({ teams }) => t`${teams}, ${score} on ${plural(boards, { one: '# board', other: '# boards' })}.`,
        )}{' '}
        <u>{t`Watch`}</u>
      </p>
    </Link>
  );
}
