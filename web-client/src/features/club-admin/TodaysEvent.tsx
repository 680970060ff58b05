import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { eventApi } from '../../lib/api/events';
import { navigate } from '../../lib/router';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useLoad, useRequest } from '../../lib/ui/hooks';
import type { ClubEvent, ClubId, ClubMember, EventView, TeamId } from '../../protocol';
import type { ClubAdmin } from '../../state/club/admin';
import { enterAsOrganiser } from '../../state/club/device';

export async function openEventDesk(club: ClubId, event: ClubEvent, token: string): Promise<void> {
  await enterAsOrganiser(club, event, token);
  navigate(`/events/${event.id}/desk`);
}

const REFRESH = 5_000;

/** The club's latest event, on its day. */
export function useTodaysEvent({ desk: { latest, is_today } }: ClubAdmin): EventView | undefined {
  const id = is_today ? latest?.id : undefined;
  const { value } = useLoad(async () => (id ? eventApi.view(id) : undefined), id, id ? REFRESH : undefined);
  return value?.id === id ? value : undefined;
}

/** The latest event; and on its day those who have no team in it, each one tap from a team. */
export function TodaysEvent({ admin, view }: { admin: ClubAdmin; view?: EventView }) {
  const request = useRequest();
  const [chosen, choose] = useState<TeamId>();
  const wanted = view?.teams[chosen ?? -1]?.withdrawn ? undefined : chosen;
  const { latest, is_today, members } = admin.desk;
  if (!latest) return null;
  const event = latest.name;
  const late = members.filter(member => view && !view.finished && !member.is_placed);
  const place = ({ seat, name }: ClubMember) =>
    request.run(async () => {
      const { team: index } = await admin.send({ do: 'place', event: latest.id, member: seat, team: wanted });
      choose(undefined);
      const team = view?.teams[index ?? -1]?.name ?? '';
      showToast(t`${name} joins ${team}.`);
    });
  return (
    <section class="card stack" aria-label={event}>
      <div class="row wraps">
        <h2 class="grows">{is_today ? t`Today: ${event}` : t`Last time: ${event}`}</h2>
        <Button
          class={view && !view.finished ? 'primary' : ''}
          onClick={() => request.run(() => openEventDesk(admin.id, latest, admin.token))}
        >
          {t`Open its desk`}
        </Button>
      </div>
      {view?.finished && <p class="muted">{t`The event is over.`}</p>}
      <FormError text={request.error} />
      {late.length > 0 && (
        <div class="row wraps dealing">
          <label>
            <span class="muted">{t`Put a latecomer into a team:`}</span>
            <select
              value={wanted ?? ''}
              onChange={({ currentTarget: { value } }) => choose(value ? Number(value) : undefined)}
            >
              <option value="">{t({ message: 'The smallest', comment: 'Of the teams.' })}</option>
              {view?.teams.map(
                ({ name, withdrawn }, index) =>
                  !withdrawn && (
                    <option key={name} value={index}>
                      {name}
                    </option>
                  ),
              )}
            </select>
          </label>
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
