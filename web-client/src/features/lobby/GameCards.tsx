import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { startFen } from '../../lib/chess/moves';
import { SIDES, sideName } from '../../lib/chess/sides';
import { preference } from '../../lib/storage';
import { formatPoints } from '../../lib/text';
import { Link } from '../../lib/ui/Page';
import type { GameSummary } from '../../protocol';
import { currentSeat, gameCredentials } from '../../state/credentials/games';
import { RESULT_MARKS, resultMark } from '../../state/game/result';
import { formatTimeControl, teamName } from '../../state/game/text';
import { Diagram } from '../board/Diagram';
import { youPlay } from '../join/text';
import './cards.css';

const hidesResults = preference('hide-results', false);

export const HideResults = () => (
  <label class="checkbox">
    <input type="checkbox" checked={hidesResults.value} onChange={() => (hidesResults.value = !hidesResults.value)} />
    {t`Hide results, and open as replays`}
  </label>
);

function gameStatus({ phase, ply, to_move, boards, result }: GameSummary): string {
  const mark = resultMark(result);
  if (mark) return `${t({ message: 'Over', context: 'game' })} · ${RESULT_MARKS[mark]}`;
  switch (phase) {
    case 'waiting':
      return t`About to start`;
    case 'playing':
      return t`${sideName(to_move)} to move on ${plural(boards.length, { one: '# board', other: '# boards' })}`;
    case 'paused':
      return t`Paused`;
    case 'over':
      return t`Over after ${plural(ply, { one: '# turn', other: '# turns' })}`;
    case 'aborted':
      return t`Aborted`;
  }
}

function ownRole({ id }: GameSummary): string | undefined {
  const [{ alone, invites }, place] = [gameCredentials(id), currentSeat(id)?.place];
  if (alone) return t`You play both sides`;
  if (place === 'white' || place === 'black') return youPlay(place);
  if (place) return place === 'arbiter' ? t`You are the arbiter` : t`You are in the audience`;
  return invites && t`You host`;
}

export const isOwnTurn = ({ id, phase, to_move }: GameSummary): boolean =>
  phase === 'playing' && currentSeat(id)?.place === to_move;

function GameCard({ game }: { game: GameSummary }) {
  const [mainBoard] = [...game.boards].sort((a, b) => b.rating - a.rating);
  const hidden = hidesResults.value && game.result !== null;
  const isReplay = hidden || gameCredentials(game.id).replayOnly;
  const fen = hidden ? startFen(game.setup) : mainBoard?.fen;
  return (
    <Link to={`/games/${game.id}${isReplay ? '/replay' : ''}`} class="game-card card">
      {fen && <Diagram fen={fen} lastMove={hidden ? undefined : mainBoard?.last_move} />}
      <span class="stack tight">
        {SIDES.map(side => (
          <span key={side} class="row">
            <i class={`side-mark ${side}`} />
            <span class="name">{teamName(game.setup, side)}</span>
            {!hidden && <b>{formatPoints(game.score[side])}</b>}
          </span>
        ))}
        {isOwnTurn(game) ? (
          <span>
            <b class="tag needs-move">{t`Your turn`}</b>
          </span>
        ) : (
          <small class="muted">{isReplay ? t`Replay` : gameStatus(game)}</small>
        )}
        <small class="muted">{ownRole(game) ?? formatTimeControl(game.setup)}</small>
      </span>
    </Link>
  );
}

interface Props {
  title: string;
  games?: GameSummary[];
  empty?: string;
  /** Shown beside the title. */
  children?: ComponentChildren;
}

export const GameCards = ({ title, games, empty, children }: Props) => (
  <section class="stack" aria-label={title}>
    <div class="row wraps">
      <h2 class="grows">{title}</h2>
      {children}
    </div>
    {games?.length === 0 && <p class="muted">{empty}</p>}
    <div class="game-cards">
      {games?.map(game => (
        <GameCard key={game.id} game={game} />
      ))}
    </div>
  </section>
);
