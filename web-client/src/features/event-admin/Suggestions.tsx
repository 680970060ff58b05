import { api } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { useLoad, useRequest } from '../../lib/ui/hooks';
import type { GameId, Suggestion } from '../../protocol';
import type { Office } from '../../state/event/admin';
import { outcome } from '../../state/game/text';
import { Diagram } from '../board/Diagram';
import type { Row } from './gameRows';
import '../event/LiveGrid.css';
import './Suggestions.css';

interface Props {
  office: Office;
  /** Of the games that have not ended. */
  rows: Row[];
  overdue: boolean;
}

/** A result for each live branch, to accept one by one or all at once. */
export function Suggestions({ office, rows, overdue }: Props) {
  const tables = [...rows].sort((a, b) => a.table - b.table);
  // They are asked for again only when a game has moved on, and then for that game alone.
  const moments = tables.map(({ game }) => `${game.id} ${game.ply} ${game.boards}`);
  const { value: found, error } = useLoad(
    () => Promise.all(tables.map(({ game }, index) => suggested(game.id, moments[index] ?? '', office.token))),
    moments.join(),
  );
  const request = useRequest();

  const accept = (game: GameId, { board, result, branch, basis }: Suggestion) =>
    office.rule(game, { do: 'adjudicate', board, result, branch }, `${overdue ? 'At the deadline, ' : ''}${basis}`);
  const acceptAll = () =>
    request.run(() => Promise.all(found?.flatMap(({ game, all }) => all.map(one => accept(game, one))) ?? []));
  return (
    <section class="card stack" aria-label="Suggested rulings">
      <div class="row wraps">
        <h2 class="grows">{overdue ? 'The deadline has passed' : 'Suggested rulings'}</h2>
        <Button class="primary" obstacle={found && !request.busy ? undefined : 'Wait a moment.'} onClick={acceptAll}>
          Accept all
        </Button>
      </div>
      <p class="muted">
        {error
          ? messageOf(error)
          : found
            ? 'Play goes on until you accept or pause. To rule otherwise, open the game.'
            : 'Looking at the boards…'}
      </p>
      {found?.map(({ game, all }) => {
        const row = tables.find(row => row.game.id === game);
        return (
          row && (
            <div key={game}>
              <b>
                Table {row.table}: {row.names.white} v {row.names.black}
              </b>
              <div class="little-boards suggestions">
                {all.map(one => (
                  <div key={one.branch} class="stack tight">
                    <Diagram fen={one.fen} />
                    <small class="muted">
                      {count(one.chips, 'chip')}; {one.basis}
                    </small>
                    <Button
                      label={`Rule ${outcome(one.result)} on board ${one.board} of table ${row.table}`}
                      onClick={() => accept(game, one)}
                    >
                      Rule {outcome(one.result)}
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

const known = new Map<GameId, { moment: string; all: Promise<Suggestion[]> }>();

async function suggested(game: GameId, moment: string, token: string) {
  const earlier = known.get(game);
  const all = earlier?.moment === moment ? earlier.all : api.suggestions(game, token);
  known.set(game, { moment, all });
  all.catch(() => known.delete(game));
  return { game, all: await all };
}
