import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { isTransient } from '../../lib/api/request';
import { Dialog } from '../../lib/ui/Dialog';
import { EncodingChoice, isEncodingInDoubt } from '../../lib/ui/EncodingChoice';
import { FileChooser } from '../../lib/ui/FileChooser';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { FileGame, FileGames } from '../../protocol';
import { ChosenGame } from './ChosenGame';
import { readFile } from './files';
import { GamesOfFile } from './GamesOfFile';
import './ImportDialog.css';

type Loaded = FileGames & { file: Blob };

export function ImportDialog({ levels, onClose }: { levels: number; onClose(): void }) {
  const [loaded, setLoaded] = useState<Loaded>();
  const [chosen, setChosen] = useState<FileGame>();
  // The file on show, if its encoding is in doubt.
  const [doubted, setDoubted] = useState<{ file: Blob; encoding?: string }>();
  const request = useRequest();

  const open = (file: Blob) =>
    request.run(async () => {
      setLoaded(undefined);
      setDoubted(undefined);
      const found = await readFile(file, 0).catch(async error => {
        if (!isTransient(error) && (await isEncodingInDoubt(file))) setDoubted({ file });
        throw error;
      });
      const inDoubt = await isEncodingInDoubt(file, found.encoding);
      setLoaded({ file, ...found });
      if (inDoubt) setDoubted({ file, encoding: found.encoding });
      else if (found.total === 1 && found.games[0]?.content) setChosen(found.games[0]);
    });
  const readAs = (file: Blob, encoding: string) =>
    request.run(async () => {
      setDoubted({ file, encoding });
      const found = await readFile(file, 0, encoding).catch(error => {
        setLoaded(undefined);
        throw error;
      });
      setLoaded({ file, ...found });
    });
  const readMore = ({ file, games, encoding }: Loaded) =>
    request.run(async () => {
      const found = await readFile(file, games.length, doubted && encoding);
      setLoaded({ file, ...found, games: [...games, ...found.games] });
    });

  return (
    <Dialog title={t`Open a game file`} class="import" onClose={onClose}>
      {chosen?.content ? (
        <ChosenGame game={chosen} content={chosen.content} levels={levels} onBack={() => setChosen(undefined)} />
      ) : (
        <>
          <FileChooser
            kinds={t`PGN or a game record, up to 10 MiB`}
            text={{ label: t`Or paste its text`, example: '1. e4 e5 2. Nf3 Nc6' }}
            keptAs="pasted-game"
            onFile={open}
            compact={Boolean(loaded)}
          />
          {doubted && (
            <EncodingChoice encoding={doubted.encoding} onChoose={encoding => readAs(doubted.file, encoding)} />
          )}
          {request.busy && <p role="status">{t`Reading the file…`}</p>}
          <FormError text={request.error} />
          {loaded && <GamesOfFile {...loaded} onChoose={setChosen} onMore={() => readMore(loaded)} />}
        </>
      )}
    </Dialog>
  );
}
