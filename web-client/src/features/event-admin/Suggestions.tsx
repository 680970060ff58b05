import { plural, t } from '@lingui/core/macro';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { messageOf } from '../../lib/api/request';
import { Button } from '../../lib/ui/Button';
import { useLoad, useRequest } from '../../lib/ui/hooks';
import type { GameId, Suggestion } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { formatOutcome } from '../../state/game/text';
import { Diagram } from '../board/Diagram';
import type { GameRowData } from './gameRows';
import '../event/LiveGrid.css';
import './Suggestions.css';

interface Props {
  admin: EventAdmin;
  /** The games that have not ended. */
  rows: GameRowData[];
  overdue: boolean;
}

const tableTitle = ({ table, names: { white, black } }: GameRowData) => t`Table ${table}: ${white} v ${black}`;

const rulingLabel = (result: string, board: number, table: number) =>
  t`Rule ${result} on board ${board} of table ${table}`;

/** Suggests a result for each live branch, to accept one by one or all at once. */
export function Suggestions({ admin, rows, overdue }: Props) {
  const tables = [...rows].sort((a, b) => a.table - b.table);
  // A game's suggestions are loaded again only when its version changes.
  const versions = tables.map(({ game }) => `${game.id} ${game.ply} ${game.boards}`);
  const { value: found, error } = useLoad(
    () => Promise.all(tables.map(({ game }, index) => loadSuggestions(game.id, versions[index] ?? '', admin.token))),
    versions.join(),
  );
  const request = useRequest();

  const accept = (game: GameId, { board, result, branch, basis }: Suggestion) =>
    admin.rule(game, { do: 'adjudicate', board, result, branch }, overdue ? t`At the deadline, ${basis}` : basis);
  const acceptAll = () =>
    request.run(() => Promise.all(found?.flatMap(({ game, all }) => all.map(one => accept(game, one))) ?? []));
  return (
    <section class="card stack" aria-label={t`Suggested rulings`}>
      <div class="row wraps">
        <h2 class="grows">{overdue ? t`The deadline has passed` : t`Suggested rulings`}</h2>
        <Button
          class="primary"
          disabledReason={found && !request.busy ? undefined : t`Wait a moment.`}
          onClick={acceptAll}
        >
          {t`Accept all`}
        </Button>
      </div>
      <p class="muted">
        {error
          ? messageOf(error)
          : found
            ? t`Play goes on until you accept or pause. To rule otherwise, open the game.`
            : t`Looking at the boards…`}
      </p>
      {found?.map(({ game, all }) => {
        const row = tables.find(row => row.game.id === game);
        return (
          row && (
            <div key={game}>
              <b>{tableTitle(row)}</b>
              <div class="little-boards suggestions">
                {all.map(one => (
                  <div key={one.branch} class="stack tight">
                    <Diagram fen={one.fen} />
                    <small class="muted">
                      {plural(one.chips, { one: '# chip', other: '# chips' })}; {one.basis}
                    </small>
                    <Button
                      label={rulingLabel(formatOutcome(one.result), one.board, row.table)}
                      onClick={() => accept(game, one)}
                    >
                      {t({
                        message: `Rule ${formatOutcome(one.result)}`,
                        comment: 'A button: give the board this result, such as 1–0.',
                      })}
                    </Button>
                  </div>
                ))}
              </div>
            </div>
          )
        );
      })}
    </section>
  );
}

const cache = new Map<GameId, { version: string; all: Promise<Suggestion[]> }>();

async function loadSuggestions(game: GameId, version: string, token: string) {
  const earlier = cache.get(game);
  const all = earlier?.version === version ? earlier.all : eventAdminApi.suggestions(game, token);
  cache.set(game, { version, all });
  all.catch(() => cache.delete(game));
  return { game, all: await all };
}
