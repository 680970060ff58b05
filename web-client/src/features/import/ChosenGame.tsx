import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { Complaint } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { FileContent, FileGame, GameRecord } from '../../protocol';
import { NewGameForm } from '../new-game/NewGameForm';
import { createFrom, lastPlayable, occasion, players, replay, standing } from './files';
import { MovePicker } from './MovePicker';

interface Props {
  game: FileGame;
  content: FileContent;
  /** The highest that this server's computer plays. */
  levels: number;
  onBack(): void;
}

/** What can be done with one game of a file. */
export function ChosenGame({ game, content, levels, onBack }: Props) {
  const { record, ordinary, result } = content;
  const [start, setStart] = useState<{ record: GameRecord; title: string }>();
  const [level, setLevel] = useState(0);
  const request = useRequest();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [start]);

  const replayButton = (
    <Button onClick={() => request.run(() => replay(game, record))}>{request.busy ? 'Opening…' : 'Replay'}</Button>
  );
  return (
    <>
      <div class="row">
        <Button icon="back" label="Back" onClick={start ? () => setStart(undefined) : onBack} />
        <div class="grows">
          <h3 ref={heading} tabIndex={-1}>
            {players(game)}
          </h3>
          <small class="muted">{[occasion(game), standing(content)].filter(Boolean).join(' · ')}</small>
        </div>
      </div>
      {start && (
        <NewGameForm
          levels={levels}
          level={level}
          onLevel={setLevel}
          origin={{
            title: start.title,
            resumes: ordinary ? undefined : { names: game.names, settings: record.settings },
            create: request => createFrom(start.record, request),
          }}
        />
      )}
      {/* It stays on the page, so that going back finds the same move. */}
      <div class="stack" hidden={Boolean(start)}>
        {game.notes.map(note => (
          <p key={note} class="warning">
            {note}
          </p>
        ))}
        {ordinary ? (
          <MovePicker
            record={record}
            last={lastPlayable(content)}
            onPick={(record, title) => setStart({ record, title })}
          >
            {replayButton}
          </MovePicker>
        ) : (
          <>
            <p>
              {result
                ? 'This game is over. Replay it to see its boards at every turn.'
                : 'Resume this game to play on with the same boards, chips and score, or replay it so far.'}
            </p>
            <div class="row end">
              {replayButton}
              {!result && (
                <Button class="primary" onClick={() => setStart({ record, title: 'Resume the game' })}>
                  Resume
                </Button>
              )}
            </div>
          </>
        )}
        <Complaint text={request.error} />
      </div>
    </>
  );
}
