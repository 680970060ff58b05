import { confirmFirst } from '../../lib/confirm';
import { showToast } from '../../lib/toast';
import type { MenuItem } from '../../lib/ui/Menu';
import type { Setup } from '../../protocol';
import type { TimelineEntry } from '../../state/game/timeline';
import { MOST_TURNS, savedScenarios, scenarioOf } from '../../state/scenarios/scenarios';

function save(timeline: TimelineEntry[], setup: Setup, title: string, text: string): boolean {
  if (savedScenarios.value.some(({ scenario }) => scenario.title === title) || !title) {
    showToast(title ? 'You have a scenario of that name. Choose another.' : 'Give it a name.');
    return false;
  }
  savedScenarios.value = [scenarioOf(timeline, setup, title, text), ...savedScenarios.value];
  showToast('Saved. It is under “Start from” when you set up a game or an event in this browser.');
  return true;
}

/** For the turn at entry `at`. */
export function saveScenarioItem(timeline: TimelineEntry[], at: number, setup: Setup): MenuItem {
  const ply = timeline[at]?.state.ply;
  const whyNot = () => {
    if (ply === undefined) return 'The turns have not loaded yet.';
    if (timeline.find(({ state }) => state.ply === ply)?.state.over) return 'The game is over here. Go back a turn.';
    return at > MOST_TURNS ? `A scenario has at most ${MOST_TURNS} turns behind it.` : undefined;
  };
  return {
    text: 'Save this turn as a scenario',
    disabledReason: whyNot(),
    run: () =>
      confirmFirst({
        title: ply ? `Save turn ${ply} as a scenario` : 'Save the start as a scenario',
        text: 'Games and events can then start from these boards, chips and score.',
        verb: 'Save',
        reversible: true,
        fields: [
          { label: 'Its name', required: true, maxLength: 80, keptAs: 'scenario-title' },
          { label: 'What is at stake, in a sentence', maxLength: 200, keptAs: 'scenario-text' },
        ],
        run: (title = '', text = '') => save(timeline.slice(0, at + 1), setup, title.trim(), text.trim()),
      }),
  };
}
