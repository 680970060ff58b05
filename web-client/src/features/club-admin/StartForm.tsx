import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { clubApi } from '../../lib/api/clubs';
import { confirmFirst } from '../../lib/confirm';
import { readyText } from '../../lib/language/server';
import { formatDate, formatTime } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { EventPlan, EventSetup } from '../../protocol';
import type { ClubAdmin } from '../../state/club/admin';
import type { Teams } from '../../state/club/teams';
import { FORMATS } from '../../state/event/text';
import { formatTimeControl } from '../../state/game/text';
import { FinishEstimate } from '../event-setup/FinishEstimate';
import { useEventRules } from '../event-setup/useEventRules';
import { numberedTeam } from './TeamBoard';
import { openEventDesk } from './TodaysEvent';

const describeRules = ({ scheme: { format, rounds }, games }: EventSetup): string =>
  [
    FORMATS[format],
    rounds && plural(rounds, { one: '# round', other: '# rounds' }),
    formatTimeControl(games),
    games.scenario && readyText(games.scenario.title),
  ]
    .filter(Boolean)
    .join(' · ');

interface Props {
  admin: ClubAdmin;
  teams: Teams;
  /** The last event's rules stand until the organiser asks for others. */
  isAgain: boolean;
  /** A round of today's event is not over. */
  isPlaying: boolean;
}

export function StartForm({ admin, teams, isAgain, isPlaying }: Props) {
  const { id, token, desk } = admin;
  const [repeats, setRepeats] = useState(isAgain);
  const rules = useEventRules(`club-event.${id}`, { inAClub: true });
  const request = useRequest();
  const named = teams
    .map((members, index) => ({ name: numberedTeam(index), members }))
    .filter(team => team.members.length > 0);
  const usualName =
    `${desk.name}, ${formatDate(Date.now())}${desk.is_today ? `, ${formatTime(Date.now())}` : ''}`.slice(-80);
  const start = (data: FormData) =>
    request.run(async () => {
      const name = String(data.get('name')).trim() || usualName;
      const plan: EventPlan = repeats
        ? { again: { name } }
        : { new: { ...(await rules.read(data, named.length)), name } };
      const event = await clubApi.start(id, token, { plan, teams: named, after: desk.events });
      rules.forget();
      await openEventDesk(id, event, token);
    });
  const askFirst = (data: FormData) =>
    confirmFirst({
      title: t`A round is still being played`,
      text: t`Those who are in a game stay there until it ends, while the others go to the new event. It is better to finish that round at its desk first.`,
      verb: t`Create the event`,
      run: () => start(data),
    });
  return (
    <form {...rules.formProps(isPlaying ? askFirst : start)} class="card stack" aria-label={t`The event`}>
      {repeats && desk.rules ? (
        <div class="row wraps">
          <p class="guide-note">{describeRules(desk.rules)}</p>
          <Button class="link" onClick={() => setRepeats(false)}>{t`Choose other rules`}</Button>
        </div>
      ) : (
        <>
          {rules.presets}
          {rules.data?.has('format') && <FinishEstimate data={rules.data} teams={named.length} />}
          <details>
            <summary>{t`More options`}</summary>
            {rules.fields}
          </details>
        </>
      )}
      <label>
        {t({ message: 'Name', context: 'of an event' })}
        <input name="name" maxLength={80} placeholder={usualName} />
      </label>
      {named.length % 2 === 1 && (
        <p class="muted">{t`One team is left over in each round. It gets the exercises, and in a Swiss a draw’s points unless you choose otherwise.`}</p>
      )}
      <FormError text={request.error} />
      <button type="submit" class="button primary large" disabled={request.busy}>
        {t`Create the event`}
      </button>
    </form>
  );
}
