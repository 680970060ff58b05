import { t } from '@lingui/core/macro';
import { hasErrorCode, isTransient, messageOf } from '../../lib/api/request';
import { MessagePage } from '../../lib/ui/Page';

/** Replaces an event's page until it has loaded: nothing at first, and the error if there is one. */
export function EventLoadError({ error }: { error: unknown }) {
  if (!error) return null;
  if (hasErrorCode(error, 'not_found')) {
    return (
      <MessagePage
        title={t`No such event`}
      >{t`This event is gone: it has been deleted, or the link is wrong.`}</MessagePage>
    );
  }
  return (
    <MessagePage title={t`This page cannot be shown`}>
      {messageOf(error)} {isTransient(error) && t`This page keeps trying.`}
    </MessagePage>
  );
}

/** Warns that a page which has loaded could not be refreshed. */
export const StaleWarning = ({ error }: { error: unknown }) =>
  error ? (
    <p class="warning" role="status">
      {messageOf(error)} {t`What you see may be out of date.`}
    </p>
  ) : null;
