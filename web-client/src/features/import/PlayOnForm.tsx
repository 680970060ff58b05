import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { useFormData } from '../../lib/ui/useFormData';
import { NameField } from '../join/NameField';
import { GameOptions, type Opponents, PaceNote, readGame } from '../new-game/GameFields';
import { type ImportedGame, startGame } from '../new-game/start';
import { TimeFields } from '../new-game/TimeFields';

/** For a game that goes on from a file. `levels` is the highest computer level that this server offers. */
export function PlayOnForm({ levels, imported }: { levels: number; imported: ImportedGame }) {
  const form = useFormData(useRef(null));
  const request = useRequest();
  const start = (opponents: Opponents) =>
    form.whenValid(data => request.run(async () => startGame(await readGame(data, opponents), imported)));
  return (
    <form class="stack" {...form.props}>
      <h2>{imported.title}</h2>
      <NameField isOptional />
      <TimeFields first={{ minutes: 45 }} />
      <PaceNote data={form.data} />
      <GameOptions data={form.data} levels={levels} imported={imported} />
      <FormError text={request.error} />
      <div class="row end wraps">
        {levels > 0 && (
          <Button class="large" onClick={() => start('computer')}>
            {t`Play the computer`}
          </Button>
        )}
        <Button class="primary large" onClick={() => start('friend')}>
          {t`Create game`}
        </Button>
      </div>
    </form>
  );
}
