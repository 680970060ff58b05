import { plural, t } from '@lingui/core/macro';
import { messageOf } from '../../lib/api/request';
import { formatMinutes, formatTime } from '../../lib/time';
import { eventLength, hasKnownRounds, roundsFor } from '../../state/event/presets';
import { BREAK_MINUTES } from '../../state/event/schedule';
import { longestMinutes, type Pace } from '../../state/game/pace';
import { formatTimeControl } from '../../state/game/text';
import { readEventPace, readScheme } from './RuleFields';

function describePlan(rounds: number, { clock, turn_limit }: Pace): string {
  if (clock) {
    const control = formatTimeControl({ time_control: clock, turn_limit: turn_limit ?? null });
    return t`${plural(rounds, { one: '# round', other: '# rounds' })}: ${control}.`;
  }
  return turn_limit
    ? t`${plural(rounds, { one: '# round', other: '# rounds' })}: no clock, ${plural(turn_limit, { one: '# turn', other: '# turns' })} each.`
    : t`${plural(rounds, { one: '# round', other: '# rounds' })}: no clock.`;
}

export function FinishEstimate({ data, teams }: { data: FormData; teams: number }) {
  const text = () => {
    const [scheme, { clock, turn_limit }] = [readScheme(data), readEventPace(data, teams)];
    if (!hasKnownRounds(scheme, teams)) return t`Add the teams to see when the event should finish.`;
    const minutes = eventLength({ ...scheme, clock, turn_limit }, teams);
    const plan = describePlan(roundsFor(scheme, teams), { clock, turn_limit });
    if (!minutes) return [plan, t`There is no telling how long they take.`].join(' ');
    const isSure = longestMinutes(clock, turn_limit) && !scheme.ready_check && !scheme.round_minutes;
    const end = formatTime(Date.now() + 60_000 * minutes);
    const length = formatMinutes(Math.ceil(minutes));
    return [
      plan,
      t`Up to ${length}, with ${BREAK_MINUTES} min between rounds.`,
      isSure ? t`Started now, it ends by ${end}, pauses apart.` : t`Started now, it should finish by ${end}.`,
    ].join(' ');
  };
  try {
    return (
      <p class="guide-note" role="status">
        {text()}
      </p>
    );
  } catch (error) {
    return <p class="warning">{messageOf(error)}</p>;
  }
}
