import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { FileContent, FileGame, GameRecord } from '../../protocol';
import { createFrom, describeEvent, describeProgress, lastPlayable, openReplay, players } from './files';
import { MovePicker } from './MovePicker';
import { PlayOnForm } from './PlayOnForm';

interface Props {
  game: FileGame;
  content: FileContent;
  /** The highest computer level that this server offers. */
  levels: number;
  onBack(): void;
}

/** Offers to replay, resume or play on from one game of a file. */
export function ChosenGame({ game, content, levels, onBack }: Props) {
  const { record, ordinary, result } = content;
  const [start, setStart] = useState<{ record: GameRecord; title: string }>();
  const request = useRequest();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [start]);

  const replayButton = (
    <Button onClick={() => request.run(() => openReplay(game, record))}>
      {request.busy ? t`Opening…` : t({ message: 'Replay', context: 'verb' })}
    </Button>
  );
  return (
    <>
      <div class="row">
        <Button icon="back" label={t`Back`} onClick={start ? () => setStart(undefined) : onBack} />
        <div class="grows">
          <h3 ref={heading} tabIndex={-1}>
            {players(game)}
          </h3>
          <small class="muted">{[describeEvent(game), describeProgress(content)].filter(Boolean).join(' · ')}</small>
        </div>
      </div>
      {start && (
        <PlayOnForm
          levels={levels}
          imported={{
            title: start.title,
            resumes: ordinary ? undefined : { names: game.names, settings: record.settings },
            create: request => createFrom(start.record, request),
          }}
        />
      )}
      {/* Hidden but still mounted, so that going back keeps the chosen move. */}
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
                ? t`This game is over. Replay it to see its boards at every turn.`
                : t`Resume this game to play on with the same boards, chips and score, or replay it so far.`}
            </p>
            <div class="row end">
              {replayButton}
              {!result && (
                <Button class="primary" onClick={() => setStart({ record, title: t`Resume the game` })}>
                  {t`Resume`}
                </Button>
              )}
            </div>
          </>
        )}
        <FormError text={request.error} />
      </div>
    </>
  );
}
