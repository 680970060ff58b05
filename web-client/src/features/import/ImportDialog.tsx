import { useState } from 'preact/hooks';
import { Dialog } from '../../lib/ui/Dialog';
import { FileChooser } from '../../lib/ui/FileChooser';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { FileGame, FileGames } from '../../protocol';
import { ChosenGame } from './ChosenGame';
import { readFile } from './files';
import { GamesOfFile } from './GamesOfFile';
import './ImportDialog.css';

export function ImportDialog({ levels, onClose }: { levels: number; onClose(): void }) {
  const [loaded, setLoaded] = useState<FileGames & { file: Blob }>();
  const [chosen, setChosen] = useState<FileGame>();
  const request = useRequest();

  const load = (file: Blob, earlier: FileGame[] = []) =>
    request.run(async () => {
      if (!earlier.length) setLoaded(undefined);
      const { games, total, encoding } = await readFile(file, earlier.length);
      setLoaded({ file, total, encoding, games: [...earlier, ...games] });
      if (total === 1 && games[0]?.content) setChosen(games[0]);
    });

  return (
    <Dialog title="Open a game file" class="import" onClose={onClose}>
      {chosen?.content ? (
        <ChosenGame game={chosen} content={chosen.content} levels={levels} onBack={() => setChosen(undefined)} />
      ) : (
        <>
          <FileChooser
            kinds="PGN or a game record, up to 10 MiB"
            text={{ label: 'Or paste its text', example: '1. e4 e5 2. Nf3 Nc6' }}
            onFile={load}
            compact={Boolean(loaded)}
          />
          {request.busy && <p role="status">Reading the file…</p>}
          <FormError text={request.error} />
          {loaded && <GamesOfFile {...loaded} onChoose={setChosen} onMore={() => load(loaded.file, loaded.games)} />}
        </>
      )}
    </Dialog>
  );
}
