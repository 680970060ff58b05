import { t } from '@lingui/core/macro';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { ClubEvent, ClubId, ClubMember } from '../../protocol';
import type { ClubAdmin } from '../../state/club/admin';
import { enterAsOrganiser } from '../../state/club/device';

export async function openEventDesk(club: ClubId, event: ClubEvent, token: string): Promise<void> {
  await enterAsOrganiser(club, event, token);
  navigate(`/events/${event.id}/desk`);
}

/** The latest event; and on its day those who have no team in it, each one tap from the smallest. */
export function TodaysEvent({ admin }: { admin: ClubAdmin }) {
  const request = useRequest();
  const { latest, is_today, members } = admin.desk;
  if (!latest) return null;
  const event = latest.name;
  const late = members.filter(member => is_today && !member.is_placed);
  const place = async ({ seat, name }: ClubMember) =>
    (await admin.act({ do: 'place', event: latest.id, member: seat })) && showToast(t`${name} has a team now.`);
  return (
    <section class="card stack" aria-label={event}>
      <div class="row wraps">
        <h2 class="grows">{is_today ? t`Today: ${event}` : t`Last time: ${event}`}</h2>
        <Button
          class={is_today ? 'primary' : ''}
          onClick={() => request.run(() => openEventDesk(admin.id, latest, admin.token))}
        >
          {t`Open its desk`}
        </Button>
      </div>
      <FormError text={request.error} />
      {late.length > 0 && (
        <div class="row wraps">
          <span class="muted">{t`Put a latecomer into a team:`}</span>
          {late.map(member => (
            <Button key={member.seat} icon="plus" class={member.is_here ? 'primary' : ''} onClick={() => place(member)}>
              {member.name}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
