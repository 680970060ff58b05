import { api } from '../../lib/api/games';
import { opposite, SIDES } from '../../lib/chess/sides';
import { decimal, points } from '../../lib/text';
import { usePersistentLoad } from '../../lib/ui/hooks';
import type { BySide, GameId, GameSummary, Setup, Side } from '../../protocol';
import type { Session } from '../../state/session/session';
import { LINK } from '../game/ConnectionStatus';
import { Stake, Team } from '../score/Scoreboard';
import './Banner.css';

/** The most that one request may name. */
const BATCH = 50;

async function summaries(ids: GameId[]): Promise<GameSummary[]> {
  if (ids.length === 0) return [];
  const { live, recent } = await api.games(ids.slice(0, BATCH));
  return [...live, ...recent, ...(await summaries(ids.slice(BATCH)))];
}

/** In an event, a game counts as its share of the starting chips, and only once it has ended. */
const worth = ({ event, settings }: Setup, score: BySide<number>, side: Side): number =>
  event ? (settings.chips * score[side]) / (score.white + score.black || 1) : score[side];

/** The sums of a match, this game's included, by the colours that the teams have now. */
function MatchScore({ session }: { session: Session }) {
  const { setup, state } = session.view.value;
  const earlier = usePersistentLoad(() => summaries(setup.earlier), state.ply).value;
  if (!earlier?.length) return null;
  const sums = SIDES.map(side =>
    earlier.reduce(
      (sum, game) => {
        const swapped = (setup.earlier.length - game.setup.earlier.length) % 2 === 1;
        return sum + worth(setup, game.score, swapped ? opposite(side) : side);
      },
      setup.event && !state.over ? 0 : worth(setup, state.score, side),
    ),
  );
  return (
    <p class="match-score">
      Game {setup.earlier.length + 1} · match <b>{sums.map(setup.event ? decimal : points).join(' : ')}</b>
    </p>
  );
}

const PHASES = { waiting: 'About to start', paused: 'Paused', aborted: 'Aborted', playing: undefined, over: undefined };

/** Teams, score and clocks, across the top of a screen. */
export function Banner({ session }: { session: Session }) {
  const link = session.link.value;
  const remark = link === 'offline' || link === 'stalled' ? LINK[link] : PHASES[session.view.value.progress.phase];
  return (
    <section class="banner" aria-label="Score and clocks">
      <Team session={session} side="white" />
      <div class="between">
        {remark ? <b class="tag">{remark}</b> : <Stake session={session} />}
        <MatchScore session={session} />
      </div>
      <Team session={session} side="black" />
    </section>
  );
}
