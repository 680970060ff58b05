import { count } from '../../lib/text';
import { when } from '../../lib/time';
import type { EventView } from '../../protocol';
import { expectedFinish } from '../../state/event/schedule';
import { FORMATS, standing } from '../../state/event/text';
import { timeControl } from '../../state/game/text';

export function Heading({ event }: { event: EventView }) {
  const { name, scheme, games } = event.setup;
  const finish = expectedFinish(event, Date.now());
  const facts = [
    FORMATS[scheme.format],
    count(event.teams.filter(team => !team.withdrawn).length, 'team'),
    timeControl(games),
    event.scheduled && `next round at ${when(event.scheduled)}`,
    finish && `should finish by ${when(finish)}`,
  ];
  return (
    <header>
      <h1>{name}</h1>
      <p>
        <b>{standing(event)}</b> <span class="muted">· {facts.filter(Boolean).join(' · ')}</span>
      </p>
    </header>
  );
}
