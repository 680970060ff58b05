import { t } from '@lingui/core/macro';
import { organiserKey } from '../../lib/api/request';

/** For a server that lets only some people create games and events. */
export const OrganiserKeyField = () => (
  <label>
    {t`Organiser’s key: this server needs it for creating anything`}
    <input
      type="password"
      autocomplete="off"
      value={organiserKey.value}
      onInput={event => (organiserKey.value = event.currentTarget.value.replace(/[^ -~]/g, ''))}
    />
  </label>
);
