import { t } from '@lingui/core/macro';
import type { Idea } from '../../protocol';
import type { Ballot } from '../../state/crowd/ballot';
import { liveBranches } from '../../state/game/queries';
import { percent } from '../../state/game/tally';
import { keyOf } from '../../state/room/ideas';

interface Choice {
  idea: Idea;
  text: string;
}

function Question({ ballot, label, choices }: { ballot: Ballot; label: string; choices: Choice[] }) {
  const own = choices.findIndex(({ idea }) => ballot.ideas.value.map(keyOf).includes(keyOf(idea)));
  const support = (idea: Idea) => {
    const counted = ballot.session.tally.value?.counts.find(other => keyOf(other.idea) === keyOf(idea));
    return counted ? ` (${percent(counted)})` : '';
  };
  const vote = (choice?: Choice) => choice && ballot.vote(choice.idea);
  return (
    <label>
      {label}
      <select value={own} onChange={event => vote(choices[Number(event.currentTarget.value)])}>
        <option value={-1} disabled>
          {t`No`}
        </option>
        {choices.map(({ idea, text }, index) => (
          <option key={text} value={index}>
            {text + support(idea)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A Pass and a Selection, each of which needs more than half of the voters. */
export function ChipVotes({ ballot }: { ballot: Ballot }) {
  const live = liveBranches(ballot.session.state.value);
  const pairs = live.flatMap(from => live.filter(to => to !== from).map(({ board: to }) => ({ ...from, to })));
  if (!ballot.isOpen.value || pairs.length === 0) return null;
  const passes = pairs
    .filter(({ rating }) => rating > 1)
    .map(
      ({ board, to }): Choice => ({ idea: { kind: 'pass', from: board, to }, text: t`From board ${board} to ${to}` }),
    );
  const selections = pairs.map(
    ({ board, rating, to }): Choice => ({
      idea: { kind: 'select', board, to: { [to]: rating } },
      text: t`Board ${board}: the opponents score ${rating}, and its chips go to board ${to}`,
    }),
  );
  return (
    <section class="card stack tight" aria-label={t`Chips`}>
      <Question ballot={ballot} label={t`Pass a chip?`} choices={passes} />
      <Question ballot={ballot} label={t`Give up a board?`} choices={selections} />
      <small class="muted">{t`Each needs more than half of all who vote in this turn.`}</small>
    </section>
  );
}
