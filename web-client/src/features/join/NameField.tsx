import { ownName } from '../../state/credentials/games';

export const NameField = () => (
  <label>
    Your name
    <input
      required
      pattern=".*\S.*"
      maxLength={80}
      autocomplete="nickname"
      value={ownName.value}
      onInput={event => (ownName.value = event.currentTarget.value)}
    />
  </label>
);
