import { plural, t } from '@lingui/core/macro';
import { formatTime } from '../../lib/time';
import type { EventView } from '../../protocol';
import { expectedFinish } from '../../state/event/schedule';
import { eventStatus, FORMATS } from '../../state/event/text';
import { formatTimeControl } from '../../state/game/text';

export function EventHeading({ event }: { event: EventView }) {
  const { name, scheme, games } = event.setup;
  const finish = expectedFinish(event, Date.now());
  const teams = event.teams.filter(team => !team.withdrawn).length;
  const facts = [
    FORMATS[scheme.format],
    plural(teams, { one: '# team', other: '# teams' }),
    formatTimeControl(games),
    event.scheduled && t`next round at ${formatTime(event.scheduled)}`,
    finish && t`should finish by ${formatTime(finish)}`,
  ];
  return (
    <header>
      <h1>{name}</h1>
      <p>
        <b>{eventStatus(event)}</b> <span class="muted">· {facts.filter(Boolean).join(' · ')}</span>
      </p>
    </header>
  );
}
