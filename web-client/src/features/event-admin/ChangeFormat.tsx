import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { toast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { FormError, NumberField, Options } from '../../lib/ui/fields';
import type { EventFormat } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { FORMATS } from '../../state/event/text';

function FormatDialog({ admin, onClose }: { admin: EventAdmin; onClose(): void }) {
  const { scheme } = admin.event.setup;
  const [format, setFormat] = useState(scheme.format);
  const [error, setError] = useState<string>();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const rounds = Number(new FormData(event.currentTarget as HTMLFormElement).get('rounds')) || undefined;
    if (await admin.act({ do: 'set_format', format, rounds })) onClose();
    else setError(toast.value);
  };
  return (
    <Dialog title={t`Change the format`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label>
          {t`Format`}
          <select value={format} onChange={event => setFormat(event.currentTarget.value as EventFormat)}>
            <Options of={FORMATS} />
          </select>
        </label>
        {format === 'swiss' && (
          <NumberField
            label={t`Rounds`}
            name="rounds"
            min={1}
            defaultValue={scheme.rounds ?? undefined}
            placeholder={t`As the teams need`}
          />
        )}
        <FormError text={error} />
        <button type="submit" class="button primary">
          {t({ message: 'Change', context: 'verb' })}
        </button>
      </form>
    </Dialog>
  );
}

/** For an event that has not begun, whose teams may have turned out more or fewer than expected. */
export function ChangeFormat({ admin }: { admin: EventAdmin }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t`Change the format`}</Button>
      {open && <FormatDialog admin={admin} onClose={() => setOpen(false)} />}
    </>
  );
}
