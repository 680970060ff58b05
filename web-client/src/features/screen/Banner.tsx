import { t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { opposite, SIDES } from '../../lib/chess/sides';
import { formatDecimal, formatPoints } from '../../lib/text';
import { useLoad } from '../../lib/ui/hooks';
import { withParts } from '../../lib/ui/withParts';
import type { BySide, GameId, GameSummary, Setup, Side } from '../../protocol';
import type { Session } from '../../state/session/session';
import { CONNECTION_TEXT } from '../game/ConnectionStatus';
import { Stake, TeamScore } from '../score/Scoreboard';
import './Banner.css';

/** The most game ids that one request may hold. */
const BATCH = 50;
/** An earlier game's result can be corrected, and this game's socket does not tell of that. */
const REFRESH = 20_000;

async function summaries(ids: GameId[]): Promise<GameSummary[]> {
  if (ids.length === 0) return [];
  const { live, recent } = await gameApi.games(ids.slice(0, BATCH));
  return [...live, ...recent, ...(await summaries(ids.slice(BATCH)))];
}

/** In an event, a game counts as its share of the starting chips, and only once it has ended. */
const gamePoints = ({ event, settings }: Setup, score: BySide<number>, side: Side): number =>
  event ? (settings.chips * score[side]) / (score.white + score.black || 1) : score[side];

/** The match's score, with this game included, in the order of the teams' current colours. */
function MatchScore({ session }: { session: Session }) {
  const { setup, state, progress } = session.view.value;
  const earlier = useLoad(() => summaries(setup.earlier), state.ply, REFRESH).value;
  if (!earlier?.length) return null;
  const sums = SIDES.map(side =>
    earlier.reduce(
      (sum, game) => {
        const swapped = (setup.earlier.length - game.setup.earlier.length) % 2 === 1;
        return sum + gamePoints(setup, game.score, swapped ? opposite(side) : side);
      },
      setup.event && !progress.result ? 0 : gamePoints(setup, (progress.result ?? state).score, side),
    ),
  );
  const number = setup.earlier.length + 1;
  const score = <b>{sums.map(setup.event ? formatDecimal : formatPoints).join(' : ')}</b>;
  return <p class="match-score">{withParts({ score }, ({ score }) => t`Game ${number} · match ${score}`)}</p>;
}

const PHASES = {
  waiting: t`About to start`,
  paused: t`Paused`,
  aborted: t`Aborted`,
  playing: undefined,
  over: undefined,
};

/** Teams, score and clocks, across the top of a screen. */
export function Banner({ session }: { session: Session }) {
  const connection = session.connection.value;
  const { phase, result } = session.view.value.progress;
  const status =
    connection !== 'online' && connection !== 'connecting' ? CONNECTION_TEXT[connection] : !result && PHASES[phase];
  return (
    <section class="banner" aria-label={t`Score and clocks`}>
      <TeamScore session={session} side="white" />
      <div class="between">
        {status ? <b class="tag">{status}</b> : <Stake session={session} />}
        <MatchScore session={session} />
      </div>
      <TeamScore session={session} side="black" />
    </section>
  );
}
