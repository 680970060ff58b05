/** From who is here, through their teams, to an event. */

import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { clubApi } from '../../lib/api/clubs';
import { list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { FormError, Options } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { useKept } from '../../lib/ui/useKept';
import type { Dealing, SeatId } from '../../protocol';
import type { ClubAdmin } from '../../state/club/admin';
import { sharingAcross, type Teams, usualTeamCount, withOnly } from '../../state/club/teams';
import { ClubLink } from './ClubLink';
import { StartForm } from './StartForm';
import { TeamBoard } from './TeamBoard';
import { TodaysEvent, useTodaysEvent } from './TodaysEvent';
import './Today.css';

const DEALINGS = {
  random: t`At random`,
  strength: t`Evenly by strength`,
  new_teammates: t`With new teammates`,
};

/** The teams that have been dealt, and whether the last event's rules go with them. */
interface Plan {
  teams: Teams;
  isAgain: boolean;
}

function Preparation({ admin, isPlaying }: { admin: ClubAdmin; isPlaying: boolean }) {
  const { id, token, desk } = admin;
  // Until the organiser says otherwise, whoever has the club's page open is here.
  const [ticks, setTicks] = useKept<Record<SeatId, boolean>>(`ticks.${id}.${desk.events}`, {});
  const [plan, setPlan] = useKept<Plan | undefined>(`teams.${id}.${desk.events}`, undefined);
  const [by, setBy] = useKept<Dealing>(`dealing.${id}`, 'random');
  const [count, setCount] = useState<number>();
  const request = useRequest();

  const here = desk.members.filter(({ seat, is_here }) => ticks[seat] ?? is_here);
  const seats = new Set(here.map(({ seat }) => seat));
  const tick = (some: Iterable<SeatId>, isHere: boolean) =>
    setTicks({ ...ticks, ...Object.fromEntries([...some].map(seat => [seat, isHere])) });
  const split = (by: Dealing) =>
    request.run(async () => {
      const { teams } = await clubApi.deal(id, token, {
        here: [...seats],
        teams: count ?? usualTeamCount(seats.size),
        by,
      });
      // A phone that goes to sleep must not take its owner out of a team.
      tick(seats, true);
      setPlan({ teams, isAgain: by === 'same' });
    });
  const nobody = seats.size < 2 ? t`Tick at least two who are here.` : undefined;
  const [present, all] = [seats.size, desk.members.length];
  const teams = plan && withOnly(plan.teams, here);
  const apart = teams ? sharingAcross(teams, here) : [];
  const names = list(apart.map(({ name }) => name));
  return (
    <>
      <section class="card stack" aria-label={t`Who is here?`}>
        <div class="row wraps">
          <h2 class="grows">{t`Here: ${present} of ${all}`}</h2>
          <Button
            onClick={() =>
              tick(
                desk.members.map(({ seat }) => seat),
                present < all,
              )
            }
          >
            {present < all ? t`Tick everyone` : t`Tick nobody`}
          </Button>
        </div>
        {all === 0 && <p class="muted">{t`The club has no members yet. Add them under “Members”.`}</p>}
        <div class="attendance">
          {desk.members.map(({ seat, name }) => (
            <label key={seat} class="checkbox">
              <input type="checkbox" checked={seats.has(seat)} onChange={() => tick([seat], !seats.has(seat))} />
              {name}
            </label>
          ))}
        </div>
        <div class="row wraps dealing">
          <label>
            {t`Teams`}
            <input
              type="number"
              min={2}
              placeholder={String(usualTeamCount(present))}
              onInput={({ currentTarget }) => setCount(Math.round(currentTarget.valueAsNumber) || undefined)}
            />
          </label>
          <label>
            {t`How to split`}
            <select value={by} onChange={event => setBy(event.currentTarget.value as Dealing)}>
              <Options of={DEALINGS} />
            </select>
          </label>
          <Button class={plan ? 'large' : 'primary large'} disabledReason={nobody} onClick={() => split(by)}>
            {t`Split into teams`}
          </Button>
          {desk.rules && (
            <Button class="large" disabledReason={nobody} onClick={() => split('same')}>
              {t`Same as last time`}
            </Button>
          )}
        </div>
        <FormError text={request.error} />
      </section>
      {plan && teams && (
        <>
          <section class="card stack" aria-label={t`Teams`}>
            <h2>{plural(teams.length, { one: '# team', other: '# teams' })}</h2>
            <TeamBoard teams={teams} members={here} onChange={teams => setPlan({ ...plan, teams })} />
            {apart.length > 0 && (
              <p class="warning">{t`These share a device, but are in different teams: ${names}.`}</p>
            )}
          </section>
          <StartForm key={plan.isAgain} admin={admin} teams={teams} isAgain={plan.isAgain} isPlaying={isPlaying} />
        </>
      )}
    </>
  );
}

export function Today({ admin }: { admin: ClubAdmin }) {
  const event = useTodaysEvent(admin);
  return (
    <>
      <ClubLink admin={admin} />
      <TodaysEvent key={admin.desk.latest?.id} admin={admin} view={event} />
      <Preparation key={admin.desk.events} admin={admin} isPlaying={Boolean(event?.rounds.some(({ over }) => !over))} />
    </>
  );
}
