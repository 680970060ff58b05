import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { dealt, type Entries, placed } from '../../state/event/roster';

const USUAL_TEAM = 4;
const MOST_TEAMS = 256;

/** The people without a team, to be placed one by one or dealt out. */
export function UnplacedList({ entries, onChange }: { entries: Entries; onChange(entries: Entries): void }) {
  const { teams, unplaced } = entries;
  const [least, most] = [Math.max(teams.length, 1), Math.min(teams.length + unplaced.length, MOST_TEAMS)];
  const [chosen, choose] = useState(teams.length || Math.max(2, Math.round(unplaced.length / USUAL_TEAM)));
  const wanted = Math.max(least, Math.min(chosen, most));
  return (
    <section class="stack" aria-label={t`People without a team`}>
      <p class="warning">
        {plural(unplaced.length, {
          one: '# person has no team, and will be left out unless given one.',
          other: '# people have no team, and will be left out unless given one.',
        })}
      </p>
      <div class="row wraps">
        <Button class="primary" onClick={() => onChange(dealt(entries, wanted))}>
          {t`Deal them out`}
        </Button>
        <label class="row">
          {t({ message: 'into', context: 'Deal them out into 4 teams' })}
          <select value={wanted} onChange={event => choose(Number(event.currentTarget.value))}>
            {Array.from({ length: most - least + 1 }, (_, index) => least + index).map(number => (
              <option key={number} value={number}>
                {t({
                  message: plural(number, { one: '# team', other: '# teams' }),
                  context: 'Deal them out into 4 teams',
                })}
              </option>
            ))}
          </select>
        </label>
      </div>
      <ul class="team-preview unplaced scrolls">
        {unplaced.map((person, index) => (
          <li key={`${index} ${person.name}`} class="row">
            <span class="grows">{person.name}</span>
            {teams.length > 0 && (
              <select
                aria-label={t`Team for ${person.name}`}
                value=""
                onChange={event => onChange(placed(entries, person, teams[Number(event.currentTarget.value)]))}
              >
                <option value="">{t`No team`}</option>
                {teams.map(({ name }, at) => (
                  <option key={at} value={at}>
                    {name}
                  </option>
                ))}
              </select>
            )}
            <Button
              icon="close"
              label={t`Leave out ${person.name}`}
              onClick={() => onChange(placed(entries, person))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
