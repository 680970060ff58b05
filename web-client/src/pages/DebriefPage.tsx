import { useState } from 'preact/hooks';
import { Appendix } from '../features/debrief/Appendix';
import { Findings } from '../features/debrief/Findings';
import { Names } from '../features/debrief/Names';
import { otherGames, tokenFor } from '../features/debrief/otherGames';
import { type Column, SideBySide } from '../features/debrief/SideBySide';
import { TurningPoints } from '../features/debrief/TurningPoints';
import { EngineProgress, useEngineWork } from '../features/evaluation/EngineProgress';
import { SeatRequired } from '../features/join/SeatRequired';
import { gameApi, gamePath } from '../lib/api/games';
import { hasErrorCode, messageOf } from '../lib/api/request';
import { query, setQuery } from '../lib/router';
import { count } from '../lib/text';
import { download } from '../lib/ui/download';
import { Options } from '../lib/ui/fields';
import { useClosable, useLoad, useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Link, Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { GameSummary, GameView } from '../protocol';
import { evaluatorNames } from '../state/coach/review';
import { currentSeat, type StoredSeat } from '../state/credentials/games';
import { hasEnded } from '../state/game/queries';
import { resultText } from '../state/game/result';
import { gameTitle } from '../state/game/text';
import { Session } from '../state/session/session';

const TABLES = { members: 'Members', turns: 'Turns', operations: 'Chip operations', overruled: 'Overruled proposals' };

const shortTitle = ({ setup, ply }: GameSummary) =>
  `${setup.event ? `Round ${setup.event.round}: ` : ''}${gameTitle(setup)}, ${count(ply, 'turn')}`;

function Choice({ label, name, of }: { label: string; name: string; of: Record<string, string> }) {
  return (
    <label class="grows">
      {label}
      <select
        value={query.value.get(name) ?? ''}
        onInput={event => setQuery(name, event.currentTarget.value || undefined)}
      >
        <Options of={of} />
      </select>
    </label>
  );
}

function Report({ first, seat }: { first: GameView; seat: StoredSeat }) {
  const session = useClosable(() => new Session(first, { coverage: false }));
  const view = session.view.value;
  const [{ id, setup, state, progress, seq }, { token }] = [view, seat];
  const [changes, setChanges] = useState(0);
  const loading = useEngineWork(
    () => gameApi.debrief(id, token),
    `${seq} ${changes}`,
    // Members may be agreeing to names meanwhile.
    ({ value }) => !document.hidden && Boolean(value?.teams.some(({ consent }) => !consent.has_names)),
  );
  const isInPlay = hasErrorCode(loading.error, 'not_now');
  const debrief = isInPlay ? undefined : loading.value;
  const others = useLoad(() => otherGames(view, seat), null).value ?? [];
  const other = others.find(game => game.id === query.value.get('with'));
  const compared = useEngineWork(async () => other && gameApi.debrief(other.id, tokenFor(other.id, seat)), other?.id);
  useTitle(`Debrief of ${gameTitle(setup)} – Branchess`);

  const all = debrief?.teams ?? [];
  const teams = all.some(({ side }) => side === query.value.get('team'))
    ? all.filter(({ side }) => side === query.value.get('team'))
    : all;
  const theirs = (other && !compared.error && compared.value?.teams) || [];
  const columns: Column[] = [
    ...teams.map(team => ({ heading: team.name, team })),
    ...theirs
      .filter(
        ({ name }) => teams.length > 1 || theirs.every(team => team.name !== teams[0]?.name) || name === teams[0]?.name,
      )
      .map(team => ({ heading: `${team.name}, in the other game`, team, isOfAnotherGame: true })),
  ];
  const files = Object.entries({ xlsx: 'for Excel', csv: 'as CSV' }).flatMap(([ending, kind]) =>
    Object.entries(TABLES).map(([table, name]) => ({
      text: `${name} ${kind}`,
      run: () => download(`${gamePath(id)}/debrief.${ending}?table=${table}`, `debrief-${table}.${ending}`, token),
    })),
  );
  const tools = (
    <PrintTools back="The game" to={`/games/${id}`}>
      <Menu label="Download a table" items={files} />
    </PrintTools>
  );
  return (
    <Page class="printable" tools={tools}>
      <header>
        <h1>Debrief: {gameTitle(setup)}</h1>
        <p class="muted">
          {progress.result ? resultText(setup, progress.result) : hasEnded(view) ? 'No result' : 'So far'}, after{' '}
          {count(state.ply, 'turn')}.{' '}
          {Boolean(debrief?.evaluators.length) && `Moves judged by ${evaluatorNames(debrief?.evaluators ?? [])}.`}
        </p>
      </header>
      {Boolean(loading.error ?? compared.error) && <p class="warning">{messageOf(loading.error ?? compared.error)}</p>}
      {isInPlay && (
        <Link to={`/games/${id}`} class="button primary large">
          Back to the game
        </Link>
      )}
      <EngineProgress work={debrief?.engine} />
      {debrief && (all.length > 1 || others.length > 0) && (
        <div class="row wraps unprinted">
          {all.length > 1 && (
            <Choice
              label="Show and print"
              name="team"
              of={{
                '': 'Both teams',
                ...Object.fromEntries(all.map(({ side, name }) => [side, `${name} only, to hand over`])),
              }}
            />
          )}
          {others.length > 0 && (
            <Choice
              label="Compare with"
              name="with"
              of={{ '': 'No other game', ...Object.fromEntries(others.map(game => [game.id, shortTitle(game)])) }}
            />
          )}
        </div>
      )}
      {teams.map(team => (
        <Findings key={team.side} id={id} team={team} />
      ))}
      {columns.length > 1 && <SideBySide columns={columns} />}
      {teams.map(team => (
        <TurningPoints key={team.side} id={id} team={team} />
      ))}
      {teams.map(team => (
        <Names key={team.side} id={id} token={token} team={team} onChange={() => setChanges(changes + 1)} />
      ))}
      {debrief && <Appendix id={id} teams={teams} hasEngine={debrief.engine.state === 'done'} />}
    </Page>
  );
}

export default function DebriefPage({ view }: { view: GameView }) {
  const seat = currentSeat(view.id);
  if (seat && seat.place !== 'audience') return <Report first={view} seat={seat} />;
  return (
    <SeatRequired
      id={view.id}
      title="Debrief"
      text="A team sees its own, on a device that it played on. The arbiter sees both."
      hostRole="arbiter"
    />
  );
}
