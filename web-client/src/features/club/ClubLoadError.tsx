import { t } from '@lingui/core/macro';
import { hasErrorCode } from '../../lib/api/request';
import { MessagePage } from '../../lib/ui/Page';
import { EventLoadError } from '../event/EventLoadError';

export const ClubLoadError = ({ error }: { error: unknown }) =>
  hasErrorCode(error, 'not_found') ? (
    <MessagePage
      title={t`No such club`}
    >{t`This club is gone: it has been deleted, or the link is wrong.`}</MessagePage>
  ) : (
    <EventLoadError error={error} />
  );
