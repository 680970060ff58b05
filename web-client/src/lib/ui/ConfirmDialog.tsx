import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { type ConfirmRequest, pendingConfirmation, runConfirmed } from '../confirm';
import { tabStorage } from '../storage';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { FormError } from './fields';

export function ConfirmDialog() {
  const [doubted, setDoubted] = useState<{ request: ConfirmRequest; text: string }>();
  const request = pendingConfirmation.value;
  if (!request) return null;
  const doubt = doubted?.request === request ? doubted.text : undefined;
  const close = () => (pendingConfirmation.value = undefined);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget as HTMLFormElement).getAll('answer').map(String);
    const text = request.doubt?.(...answers);
    if (text && text !== doubt) setDoubted({ request, text });
    else runConfirmed(request, answers);
  };
  return (
    <Dialog title={request.title} onClose={close}>
      <form class="stack" onSubmit={submit}>
        {request.text && <p>{request.text}</p>}
        {request.fields?.map(({ label, value, type, keptAs, ...rest }) => (
          <label key={label}>
            {label}
            <input
              name="answer"
              autocomplete="off"
              type={type as 'number'}
              min={type === 'number' ? 0 : undefined}
              defaultValue={value ?? (keptAs && tabStorage.get<string>(keptAs))}
              onInput={event => {
                if (keptAs) tabStorage.set(keptAs, event.currentTarget.value);
                if (type === 'number') setDoubted(undefined);
              }}
              {...rest}
            />
          </label>
        ))}
        {doubt && (
          <label class="checkbox warning">
            <input type="checkbox" required />
            {doubt}
          </label>
        )}
        <FormError text={request.error} />
        <div class="row end">
          <Button onClick={close}>{t`Cancel`}</Button>
          <button type="submit" class={`button ${request.reversible ? 'primary' : 'danger'}`}>
            {request.verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
