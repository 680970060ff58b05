import { isPassing, isRefusal, messageOf } from '../../lib/api/request';
import { Message } from '../../lib/ui/Page';

/** In place of an event's page: nothing while it loads, and then why it cannot. */
export function Unreachable({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <Message title={isRefusal(error, 'not_found') ? 'No such event' : 'This page cannot be shown'}>
      {messageOf(error)} {isPassing(error) && 'This page keeps trying.'}
    </Message>
  );
}

/** Over a page that has loaded before. */
export const Stale = ({ error }: { error: unknown }) =>
  error ? (
    <p class="warning" role="status">
      {messageOf(error)} What you see may be out of date.
    </p>
  ) : null;
