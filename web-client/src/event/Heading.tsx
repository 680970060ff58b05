import { count, timeControl } from '../game/words';
import type { EventView } from '../protocol';
import { expectedFinish, FORMATS, standing, when } from './words';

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
