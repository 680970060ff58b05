import '../../style/import.css';
import { useState } from 'preact/hooks';
import type { FileGame, FileGames } from '../../protocol';
import { Dialog } from '../../ui/Dialog';
import { useRequest } from '../../ui/hooks';
import { ChosenGame } from './ChosenGame';
import { FileChooser } from './FileChooser';
import { readFile } from './files';
import { GamesOfFile } from './GamesOfFile';

export function ImportDialog({ levels, onClose }: { levels: number; onClose(): void }) {
  const [loaded, setLoaded] = useState<FileGames & { file: Blob }>();
  const [chosen, setChosen] = useState<FileGame>();
  const request = useRequest();

  const load = (file: Blob, earlier: FileGame[] = []) =>
    request.run(async () => {
      if (!earlier.length) setLoaded(undefined);
      const { games, total } = await readFile(file, earlier.length);
      setLoaded({ file, total, games: [...earlier, ...games] });
      if (total === 1 && games[0]?.content) setChosen(games[0]);
    });

  return (
    <Dialog title="Open a game file" class="import" onClose={onClose}>
      {chosen?.content ? (
        <ChosenGame game={chosen} content={chosen.content} levels={levels} onBack={() => setChosen(undefined)} />
      ) : (
        <>
          <FileChooser onFile={load} compact={Boolean(loaded)} />
          {request.busy && <p role="status">Reading the file…</p>}
          {request.error && (
            <p class="error" role="alert">
              {request.error}
            </p>
          )}
          {loaded && <GamesOfFile {...loaded} onChoose={setChosen} onMore={() => load(loaded.file, loaded.games)} />}
        </>
      )}
    </Dialog>
  );
}
