import { messageOf } from '../../lib/api/request';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { ownMember } from '../../state/event/place';
import { joinPath, leave, type Membership } from './membership';
import './Identity.css';

/** Says whose seat this browser holds, and lets someone who pressed the wrong name give it back. */
export function Identity({ membership }: { membership: Membership }) {
  const { event, seat, home } = membership;
  const me = home && ownMember(home);
  if (!me) return null;
  const giveBack = async () => {
    try {
      await leave(membership);
      navigate(joinPath(event, seat), { replace: true });
      showToast(`You are no longer ${me.name}.`);
    } catch (error) {
      showToast(messageOf(error));
    }
  };
  const confirm = () =>
    confirmFirst({
      title: `You are not ${me.name}?`,
      text: `${me.applicant ? 'Your request is withdrawn' : `This device gives up ${me.name}’s seat`}, and you choose your name again.`,
      verb: 'Choose again',
      reversible: true,
      run: giveBack,
    });
  return (
    <p class="identity">
      <span>
        {me.applicant ? 'You asked as' : 'You are'} <b>{me.name}</b>
        {me.captain && ', the captain'}.
      </span>
      <Button class="link" onClick={confirm}>
        This is not me
      </Button>
    </p>
  );
}
