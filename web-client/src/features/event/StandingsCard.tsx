import { t } from '@lingui/core/macro';
import type { EventView } from '../../protocol';
import { describeScoring } from '../../state/event/text';
import { Standings } from './Standings';

export const StandingsCard = ({ event }: { event: EventView }) => (
  <section class="card stack">
    <Standings standings={event.standings} explains />
    <small class="muted">
      {t`Press a team to see how its tie-breaks come about.`} {describeScoring(event.setup)}
    </small>
  </section>
);
