import { useEffect, useState } from 'preact/hooks';
import { TeamReport } from '../features/debrief/TeamReport';
import { NoEngine } from '../features/evaluation/ExpectedScore';
import { SeatRequired } from '../features/join/SeatRequired';
import { gameApi, gamePath } from '../lib/api/games';
import { messageOf } from '../lib/api/request';
import { count } from '../lib/text';
import { download } from '../lib/ui/download';
import { useLoad, useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { GameView } from '../protocol';
import { currentSeat } from '../state/credentials/games';
import { resultText } from '../state/game/result';
import { gameTitle } from '../state/game/text';

const POLL_INTERVAL = 1_000;
const TABLES = { members: 'Members', turns: 'Turns', operations: 'Chip operations', overruled: 'Overruled proposals' };

function Report({ view: { id, setup, state, progress }, token }: { view: GameView; token: string }) {
  const [attempt, setAttempt] = useState(0);
  const { value: debrief, error } = useLoad(() => gameApi.debrief(id, token), attempt);
  useEffect(() => {
    const waits = error || debrief?.engine.state === 'withheld';
    const timer =
      debrief?.engine.state === 'working' || waits
        ? setTimeout(() => setAttempt(attempt + 1), waits ? 5 * POLL_INTERVAL : POLL_INTERVAL)
        : undefined;
    return () => clearTimeout(timer);
  }, [debrief, error]);
  useTitle(`Debrief of ${gameTitle(setup)} – Branchess`);

  const files = Object.entries({ xlsx: 'for Excel', csv: 'as CSV' }).flatMap(([ending, kind]) =>
    Object.entries(TABLES).map(([table, name]) => ({
      text: `${name} ${kind}`,
      run: () => download(`${gamePath(id)}/debrief.${ending}?table=${table}`, `debrief-${table}.${ending}`, token),
    })),
  );
  const tools = (
    <PrintTools back="The game" to={`/games/${id}/tree`}>
      <Menu label="Download a table" items={files} />
    </PrintTools>
  );
  return (
    <Page class="printable" tools={tools}>
      <header>
        <h1>Debrief: {gameTitle(setup)}</h1>
        {progress.result && (
          <p class="muted">
            {resultText(setup, progress.result)}, after {count(state.ply, 'turn')}.
          </p>
        )}
      </header>
      {Boolean(error) && <p class="warning">{messageOf(error)}</p>}
      {debrief?.engine.state === 'absent' && <NoEngine />}
      {debrief?.engine.state === 'withheld' && (
        <p class="warning">
          The engine waits while a round of an event is being played on this server, since it could advise a team. Its
          figures fill in when the round is over.
        </p>
      )}
      {debrief?.engine.state === 'working' && (
        <label>
          The engine is going through the game. Its figures fill in as it goes.
          <progress value={debrief.engine.done} max={debrief.engine.total} />
        </label>
      )}
      {debrief?.teams.map(team => (
        <TeamReport key={team.side} id={id} team={team} engine={debrief.engine.state} />
      ))}
    </Page>
  );
}

export default function DebriefPage({ view }: { view: GameView }) {
  const seat = currentSeat(view.id);
  if (seat && seat.place !== 'audience') return <Report view={view} token={seat.token} />;
  return (
    <SeatRequired
      id={view.id}
      title="Debrief"
      text="A team sees its own, on a device that it played on. The arbiter sees both."
      hostRole="arbiter"
    />
  );
}
