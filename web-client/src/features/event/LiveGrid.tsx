import { t } from '@lingui/core/macro';
import { SIDES } from '../../lib/chess/sides';
import { formatPoints } from '../../lib/text';
import { Link } from '../../lib/ui/Page';
import type { GameSummary } from '../../protocol';
import { RESULT_MARKS, resultMark } from '../../state/game/result';
import { teamName } from '../../state/game/text';
import { Chips } from '../board/Chips';
import { Diagram } from '../board/Diagram';
import './LiveGrid.css';

const PHASES = {
  waiting: t`waiting for the captains`,
  playing: '',
  paused: t({ message: 'paused', context: 'game' }),
  over: t({ message: 'over', context: 'game' }),
  aborted: t({ message: 'called off', context: 'game' }),
};

export function TableCard({ game }: { game: GameSummary }) {
  const { setup, score, result, boards, phase, ply, to_move } = game;
  const [table, number, turn] = [setup.event?.table ?? '', setup.earlier.length + 1, ply + 1];
  const mark = resultMark(result);
  return (
    <>
      <small class="muted">
        {[t`Table ${table}`, number > 1 && t`game ${number}`, result ? PHASES.over : PHASES[phase] || t`turn ${turn}`]
          .filter(Boolean)
          .join(' · ')}{' '}
        {mark && <b class="tag">{RESULT_MARKS[mark]}</b>}
      </small>
      {SIDES.map(side => (
        <span key={side} class={`row ${phase === 'playing' && to_move === side ? 'on-move' : ''}`}>
          <i class={`side-mark ${side}`} />
          <span class="name grows">{teamName(setup, side)}</span>
          <b>{formatPoints(score[side])}</b>
        </span>
      ))}
      <span class="little-boards">
        {boards.map(({ board, fen, rating, last_move }) => (
          <span key={board}>
            <Diagram fen={fen} lastMove={last_move} />
            <Chips rating={rating} most={1} />
          </span>
        ))}
      </span>
    </>
  );
}

/** Cards for the round's games. Their links keep an audience invite from the URL's fragment. */
export const LiveGrid = ({ tables }: { tables: GameSummary[] }) =>
  tables.length ? (
    <div class="live-grid">
      {tables.map(game => (
        <Link key={game.id} to={`/games/${game.id}${location.hash}`} class="card stack tight table-card">
          <TableCard game={game} />
        </Link>
      ))}
    </div>
  ) : (
    <p class="muted">{t`The games appear here when a round opens.`}</p>
  );
