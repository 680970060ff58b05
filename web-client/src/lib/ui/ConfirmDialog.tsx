import { question } from '../confirm';
import { Button } from './Button';
import { Dialog } from './Dialog';

export function Confirmation() {
  const asked = question.value;
  if (!asked) return null;
  const close = () => (question.value = undefined);
  const goAhead = (event: SubmitEvent) => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget as HTMLFormElement).getAll('answer').map(String);
    close();
    asked.run(...answers);
  };
  return (
    <Dialog title={asked.title} onClose={close}>
      <form class="stack" onSubmit={goAhead}>
        {asked.text && <p>{asked.text}</p>}
        {asked.fields?.map(({ label, value, type, ...rest }) => (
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
          <button type="submit" class={`button ${asked.mild ? 'primary' : 'danger'}`}>
            {asked.verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
