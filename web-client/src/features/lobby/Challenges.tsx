import { t } from '@lingui/core/macro';
import { readyText } from '../../lib/language/server';
import { Link } from '../../lib/ui/Page';
import type { GameSummary } from '../../protocol';
import { ownGames } from '../../state/credentials/games';
import { formatTimeControl, hasProgram } from '../../state/game/text';
import { Diagram } from '../board/Diagram';
import { joinTitle } from '../join/text';
import './cards.css';

function Challenge({ game: { id, setup, boards, open_seats: seats } }: { game: GameSummary }) {
  const page = `/games/${id}`;
  const terms = [
    hasProgram(setup) && t`A program plays`,
    setup.scenario && readyText(setup.scenario.title),
    formatTimeControl(setup),
  ];
  const ways = (
    <>
      {seats?.free && (
        <Link to={`${page}#invite=challenge`} class="button primary">
          {seats.free === 'white' ? t`Play White` : t`Play Black`}
        </Link>
      )}
      {seats?.asking.map(side => (
        <Link key={side} to={`${page}#invite=${side}`} class="button">
          <span class="name">{joinTitle(setup, side)}</span>
        </Link>
      ))}
    </>
  );
  return (
    <li class="game-card card">
      {boards[0] && <Diagram fen={boards[0].fen} />}
      <div class="stack tight">
        <b class="name">{seats?.by}</b>
        <small class="muted">{terms.filter(Boolean).join(' · ')}</small>
        <div class="row wraps">
          {ownGames().includes(id) ? <Link to={page}>{t`Back to it, or it goes`}</Link> : ways}
        </div>
      </div>
    </li>
  );
}

export const Challenges = ({ games }: { games: GameSummary[] }) => (
  <section class="stack" aria-label={t`Open challenges`}>
    <h2>{t`Open challenges`}</h2>
    <ul class="game-cards">
      {games.map(game => (
        <Challenge key={game.id} game={game} />
      ))}
    </ul>
  </section>
);
