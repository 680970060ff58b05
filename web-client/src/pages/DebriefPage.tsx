import { plural, t } from '@lingui/core/macro';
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
import { download } from '../lib/ui/download';
import { Options } from '../lib/ui/fields';
import { useClosable, useLoad, useTitle } from '../lib/ui/hooks';
import { Menu } from '../lib/ui/Menu';
import { Link, Page } from '../lib/ui/Page';
import { PrintTools } from '../lib/ui/PrintTools';
import type { GameSummary, GameView, Setup, TeamDebrief } from '../protocol';
import { evaluatorNames } from '../state/coach/review';
import { currentSeat, type StoredSeat } from '../state/credentials/games';
import { hasEnded } from '../state/game/queries';
import { resultText } from '../state/game/result';
import { gameTitle, plainTeamName } from '../state/game/text';
import { Session } from '../state/session/session';

const TABLES = {
  members: t`Members`,
  turns: t`Turns`,
  operations: t`Chip operations`,
  overruled: t`Overruled proposals`,
};

const FORMATS = {
  xlsx: (table: string) => t`${table} for Excel`,
  csv: (table: string) => t`${table} as CSV`,
};

function shortTitle({ setup, ply }: GameSummary): string {
  const [game, round] = [gameTitle(setup), setup.event?.round];
  return round
    ? t`Round ${round}: ${game}, ${plural(ply, { one: '# turn', other: '# turns' })}`
    : t`${game}, ${plural(ply, { one: '# turn', other: '# turns' })}`;
}

function describeOutcome(view: GameView): string {
  const {
    setup,
    progress,
    state: { ply },
  } = view;
  if (progress.result) {
    const result = resultText(setup, progress.result);
    return t`${result}, after ${plural(ply, { one: '# turn', other: '# turns' })}.`;
  }
  return hasEnded(view)
    ? t`No result, after ${plural(ply, { one: '# turn', other: '# turns' })}.`
    : t`So far, after ${plural(ply, { one: '# turn', other: '# turns' })}.`;
}

/** The server gives an unnamed team its side's English name. */
const withNames = (setup: Setup, teams: TeamDebrief[] = []): TeamDebrief[] =>
  teams.map(team => ({ ...team, name: plainTeamName(setup, team.side) }));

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
  const [{ id, setup, seq }, { token }] = [view, seat];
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
  useTitle(t`Debrief of ${gameTitle(setup)} – Branchess`);

  const all = withNames(setup, debrief?.teams);
  const teams = all.some(({ side }) => side === query.value.get('team'))
    ? all.filter(({ side }) => side === query.value.get('team'))
    : all;
  const theirs = other && !compared.error ? withNames(other.setup, compared.value?.teams) : [];
  const columns: Column[] = [
    ...teams.map(team => ({ heading: team.name, team })),
    ...theirs
      .filter(
        ({ name }) => teams.length > 1 || theirs.every(team => team.name !== teams[0]?.name) || name === teams[0]?.name,
      )
      .map(team => ({ heading: t`${team.name}, in the other game`, team, isOfAnotherGame: true })),
  ];
  const files = Object.entries(FORMATS).flatMap(([ending, nameFile]) =>
    Object.entries(TABLES).map(([table, name]) => ({
      text: nameFile(name),
      run: () => download(`${gamePath(id)}/debrief.${ending}?table=${table}`, `debrief-${table}.${ending}`, token),
    })),
  );
  const tools = (
    <PrintTools back={t`The game`} to={`/games/${id}`}>
      <Menu label={t`Download a table`} items={files} />
    </PrintTools>
  );
  return (
    <Page class="printable" tools={tools}>
      <header>
        <h1>{t`Debrief: ${gameTitle(setup)}`}</h1>
        <p class="muted">
          {describeOutcome(view)}{' '}
          {Boolean(debrief?.evaluators.length) && t`Moves judged by ${evaluatorNames(debrief?.evaluators ?? [])}.`}
        </p>
      </header>
      {Boolean(loading.error ?? compared.error) && <p class="warning">{messageOf(loading.error ?? compared.error)}</p>}
      {isInPlay && (
        <Link to={`/games/${id}`} class="button primary large">
          {t`Back to the game`}
        </Link>
      )}
      <EngineProgress work={debrief?.engine} />
      {debrief && (all.length > 1 || others.length > 0) && (
        <div class="row wraps unprinted">
          {all.length > 1 && (
            <Choice
              label={t`Show and print`}
              name="team"
              of={{
                '': t`Both teams`,
                ...Object.fromEntries(all.map(({ side, name }) => [side, t`${name} only, to hand over`])),
              }}
            />
          )}
          {others.length > 0 && (
            <Choice
              label={t`Compare with`}
              name="with"
              of={{ '': t`No other game`, ...Object.fromEntries(others.map(game => [game.id, shortTitle(game)])) }}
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
      title={t`Debrief`}
      text={t`A team sees its own, on a device that it played on. The arbiter sees both.`}
      hostRole="arbiter"
    />
  );
}
