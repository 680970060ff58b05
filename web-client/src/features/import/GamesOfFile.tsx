import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import { serverMessage } from '../../lib/language/server';
import { Button } from '../../lib/ui/Button';
import type { FileGame, FileGames } from '../../protocol';
import { describeEvent, describeProgress, players } from './files';
import './GamesOfFile.css';

interface Props extends FileGames {
  onChoose(game: FileGame): void;
  onMore(): void;
}

/** A list longer than this gets a search field. */
const SEARCH_THRESHOLD = 8;

function describeFile(read: number, total: number, bad: number): string {
  if (read < total) {
    return bad > 0
      ? t`The first ${read} of ${plural(total, { one: '# game', other: '# games' })}, of which ${plural(bad, { one: '# cannot be read', other: '# cannot be read' })}`
      : t`The first ${read} of ${plural(total, { one: '# game', other: '# games' })}`;
  }
  return bad > 0
    ? t`${plural(total, { one: '# game', other: '# games' })}, of which ${plural(bad, { one: '# cannot be read', other: '# cannot be read' })}`
    : plural(total, { one: '# game', other: '# games' });
}

const problemOf = ({ error }: FileGame) => (error ? serverMessage(error) : '');

export function GamesOfFile({ games, total, onChoose, onMore }: Props) {
  const [search, setSearch] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const about = (game: FileGame) => `${game.number}. ${players(game)} ${describeEvent(game)} ${problemOf(game)}`;
  const shown = games.filter(game => about(game).toLowerCase().includes(search.trim().toLowerCase()));
  const bad = games.filter(game => game.error).length;
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {describeFile(games.length, total, bad)}
      </h3>
      {games.length > SEARCH_THRESHOLD && (
        <label>
          {t`Find a player or an event`}
          <input type="search" value={search} onInput={event => setSearch(event.currentTarget.value)} />
        </label>
      )}
      {shown.length === 0 && <p class="muted">{t`None of these matches. Try fewer letters.`}</p>}
      <ul class="file-games" aria-label={t`Games in the file`}>
        {shown.map(game => (
          <li key={game.number}>
            {game.content ? (
              <button type="button" onClick={() => onChoose(game)}>
                <b>
                  {game.number}. {players(game)}
                </b>
                <small class="muted">
                  {[describeEvent(game), describeProgress(game.content)].filter(Boolean).join(' · ')}
                </small>
              </button>
            ) : (
              <div>
                <span>
                  {game.number}. {players(game)}
                </span>
                <small class="error">{t`Not read: ${problemOf(game)}`}</small>
              </div>
            )}
          </li>
        ))}
      </ul>
      {games.length < total && <Button onClick={onMore}>{t`Read more of the file`}</Button>}
    </>
  );
}
