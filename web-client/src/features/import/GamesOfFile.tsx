import { useEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../lib/text';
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

export function GamesOfFile({ games, total, onChoose, onMore }: Props) {
  const [search, setSearch] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const about = (game: FileGame) =>
    `${game.number}. ${players(game)} ${describeEvent(game)} ${game.error?.message ?? ''}`;
  const shown = games.filter(game => about(game).toLowerCase().includes(search.trim().toLowerCase()));
  const bad = games.filter(game => game.error).length;
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {games.length < total && `The first ${games.length} of `}
        {count(total, 'game')}
        {bad > 0 && `, of which ${bad} cannot be read`}
      </h3>
      {games.length > SEARCH_THRESHOLD && (
        <label>
          Find a player or an event
          <input type="search" value={search} onInput={event => setSearch(event.currentTarget.value)} />
        </label>
      )}
      {shown.length === 0 && <p class="muted">None of these matches. Try fewer letters.</p>}
      <ul class="file-games" aria-label="Games in the file">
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
                <small class="error">Not read: {game.error?.message}</small>
              </div>
            )}
          </li>
        ))}
      </ul>
      {games.length < total && <Button onClick={onMore}>Read more of the file</Button>}
    </>
  );
}
