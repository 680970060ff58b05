import { plural, t } from '@lingui/core/macro';
import { confirmFirst } from '../../lib/confirm';
import { showToast } from '../../lib/toast';
import type { MenuItem } from '../../lib/ui/Menu';
import type { Setup } from '../../protocol';
import type { TimelineEntry } from '../../state/game/timeline';
import { MOST_TURNS, savedScenarios, scenarioOf } from '../../state/scenarios/scenarios';

function save(timeline: TimelineEntry[], setup: Setup, title: string, text: string): boolean {
  if (savedScenarios.value.some(({ scenario }) => scenario.title === title) || !title) {
    showToast(title ? t`You have a scenario of that name. Choose another.` : t`Give it a name.`);
    return false;
  }
  savedScenarios.value = [scenarioOf(timeline, setup, title, text), ...savedScenarios.value];
  showToast(t`Saved. It is under “Start from” when you set up a game or an event in this browser.`);
  return true;
}

/** For the turn at entry `at`. */
export function saveScenarioItem(timeline: TimelineEntry[], at: number, setup: Setup): MenuItem {
  const ply = timeline[at]?.state.ply;
  const whyNot = () => {
    if (ply === undefined) return t`The turns have not loaded yet.`;
    if (timeline.find(({ state }) => state.ply === ply)?.state.over) return t`The game is over here. Go back a turn.`;
    return at > MOST_TURNS
      ? t`A scenario has at most ${plural(MOST_TURNS, { one: '# turn', other: '# turns' })} behind it.`
      : undefined;
  };
  return {
    text: t`Save this turn as a scenario`,
    disabledReason: whyNot(),
    run: () =>
      confirmFirst({
        title: ply ? t`Save turn ${ply} as a scenario` : t`Save the start as a scenario`,
        text: t`Games and events can then start from these boards, chips and score.`,
        verb: t`Save`,
        reversible: true,
        fields: [
          { label: t`Its name`, required: true, maxLength: 80, keptAs: 'scenario-title' },
          { label: t`What is at stake, in a sentence`, maxLength: 200, keptAs: 'scenario-text' },
        ],
        run: (title = '', text = '') => save(timeline.slice(0, at + 1), setup, title.trim(), text.trim()),
      }),
  };
}
