import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';

type Loaded = typeof import('./ImportDialog');

/** Few visitors open a file, so the dialog is fetched only when it is asked for. */
export function ImportButton({ levels }: { levels: number }) {
  const [loaded, setLoaded] = useState<Loaded>();
  const open = () =>
    import('./ImportDialog').then(setLoaded, () =>
      showToast(t`This cannot be loaded. Check your connection, and reload the page.`),
    );
  return (
    <>
      <Button class="link" onClick={open}>
        {t`Open a game file`}
      </Button>
      {loaded && <loaded.ImportDialog levels={levels} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
