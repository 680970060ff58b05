import { t } from '@lingui/core/macro';
import { messageOf } from '../../lib/api/request';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { withParts } from '../../lib/ui/withParts';
import { signOut } from '../../state/club/device';
import { eventCredentials } from '../../state/credentials/events';
import { ownMember } from '../../state/event/place';
import { joinPath, leave, type Membership } from './membership';
import { Sharers } from './Sharers';
import './Identity.css';

/** Says whose seat this browser holds, and lets someone who pressed the wrong name give it back. */
export function Identity({ membership }: { membership: Membership }) {
  const { event, seat, home } = membership;
  const me = home && ownMember(home);
  const { club, sharers = [] } = eventCredentials(event);
  if (sharers.length > 1) return <Sharers membership={membership} />;
  if (!me) return null;
  const giveBack = async () => {
    try {
      await (club ? signOut(club, seat) : leave(membership));
      navigate(joinPath(event, seat), { replace: true });
      showToast(t`You are no longer ${me.name}.`);
    } catch (error) {
      showToast(messageOf(error));
    }
  };
  const confirm = () =>
    confirmFirst({
      title: t`You are not ${me.name}?`,
      text: me.applicant
        ? t`Your request is withdrawn, and you choose your name again.`
        : t`This device gives up ${me.name}’s seat, and you choose your name again.`,
      verb: t`Choose again`,
      reversible: true,
      run: giveBack,
    });
  const sentence = ({ name }: { name: string }) => {
    if (me.applicant) return me.captain ? t`You asked as ${name}, the captain.` : t`You asked as ${name}.`;
    return me.captain ? t`You are ${name}, the captain.` : t`You are ${name}.`;
  };
  return (
    <p class="identity">
      <span>{withParts({ name: <b>{me.name}</b> }, sentence)}</span>
      <Button class="link" onClick={confirm}>
        {t`This is not me`}
      </Button>
    </p>
  );
}
