import { pendingConfirmation } from '../confirm';
import { Button } from './Button';
import { Dialog } from './Dialog';

export function ConfirmDialog() {
  const request = pendingConfirmation.value;
  if (!request) return null;
  const close = () => (pendingConfirmation.value = undefined);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget as HTMLFormElement).getAll('answer').map(String);
    close();
    request.run(...answers);
  };
  return (
    <Dialog title={request.title} onClose={close}>
      <form class="stack" onSubmit={submit}>
        {request.text && <p>{request.text}</p>}
        {request.fields?.map(({ label, value, type, ...rest }) => (
          <label key={label}>
            {label}
            <input
              name="answer"
              autocomplete="off"
              type={type as 'number'}
              min={type === 'number' ? 0 : undefined}
              defaultValue={value}
              {...rest}
            />
          </label>
        ))}
        <div class="row end">
          <Button onClick={close}>Cancel</Button>
          <button type="submit" class={`button ${request.reversible ? 'primary' : 'danger'}`}>
            {request.verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
