import { t } from '@lingui/core/macro';
import { ownName } from '../../state/credentials/games';

/** One who creates a game need not give a name. */
export const NameField = ({ isOptional }: { isOptional?: boolean }) => (
  <label>
    {t`Your name`}
    <input
      required={!isOptional}
      pattern={isOptional ? undefined : '.*\\S.*'}
      placeholder={isOptional ? t`Captain` : undefined}
      maxLength={80}
      autocomplete="nickname"
      value={ownName.value}
      onInput={event => (ownName.value = event.currentTarget.value)}
    />
  </label>
);
