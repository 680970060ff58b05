import { colour, count, points, SIDES, teamName, timeControl } from '../game/words';
import { currentSeat, keysOf } from '../keyring';
import type { GameSummary } from '../protocol';
import { Diagram } from '../ui/Diagram';
import { Link } from '../ui/Page';

function standing({ phase, ply, to_move, boards }: GameSummary): string {
  switch (phase) {
    case 'waiting':
      return 'About to start';
    case 'playing':
      return `${colour(to_move)} to move on ${count(boards.length, 'board')}`;
    case 'paused':
      return 'Paused';
    case 'over':
      return `Over after ${count(ply, 'turn')}`;
    case 'aborted':
      return 'Aborted';
  }
}

function ownPart({ id }: GameSummary): string | undefined {
  const [{ alone, invites }, place] = [keysOf(id), currentSeat(id)?.place];
  if (alone) return 'You play both sides';
  if (place === 'white' || place === 'black') return `You play ${colour(place)}`;
  if (place) return place === 'arbiter' ? 'You are the arbiter' : 'You are in the audience';
  return invites && 'You host';
}

function GameCard({ game }: { game: GameSummary }) {
  const [richest] = [...game.boards].sort((a, b) => b.rating - a.rating);
  return (
    <Link to={`/games/${game.id}`} class="game-card card">
      {richest && <Diagram fen={richest.fen} />}
      <span class="stack tight">
        {SIDES.map(side => (
          <span key={side} class="row">
            <i class={`side-mark ${side}`} />
            <span class="name">{teamName(game.setup, side)}</span>
            <b>{points(game.score[side])}</b>
          </span>
        ))}
        <small class="muted">{standing(game)}</small>
        <small class="muted">{ownPart(game) ?? timeControl(game.setup)}</small>
      </span>
    </Link>
  );
}

export const GameShelf = ({ title, games, empty }: { title: string; games?: GameSummary[]; empty?: string }) => (
  <section class="stack" aria-label={title}>
    <h2>{title}</h2>
    {games?.length === 0 && <p class="muted">{empty}</p>}
    <div class="game-cards">
      {games?.map(game => (
        <GameCard key={game.id} game={game} />
      ))}
    </div>
  </section>
);
