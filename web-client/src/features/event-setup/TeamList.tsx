import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { MoveUpButton, movedUp } from '../../lib/ui/MoveUpButton';
import type { RosterTeam } from '../../protocol';
import type { Entries } from '../../state/event/roster';

const NameInput = ({ label, name, onInput }: { label: string; name: string; onInput(name: string): void }) => (
  <input
    class="grows"
    aria-label={label}
    value={name}
    required
    maxLength={80}
    onInput={event => onInput(event.currentTarget.value)}
    // Enter would create the event.
    onKeyDown={event => event.key === 'Enter' && event.preventDefault()}
  />
);

function TeamNames({ team, onChange }: { team: RosterTeam; onChange(team: RosterTeam, takenOut?: string): void }) {
  const { members } = team;
  return (
    <div class="stack tight team-names">
      <NameInput label={t`The team’s name`} name={team.name} onInput={name => onChange({ ...team, name })} />
      {members.map((member, index) => (
        <div key={index} class="row">
          <NameInput
            label={t`Member ${index + 1}`}
            name={member.name}
            onInput={name => onChange({ ...team, members: members.map(m => (m === member ? { ...m, name } : m)) })}
          />
          <Button
            icon="close"
            label={t`Take ${member.name} out of the team`}
            onClick={() => onChange({ ...team, members: members.filter(m => m !== member) }, member.name)}
          />
        </div>
      ))}
    </div>
  );
}

/** The teams to enter, in order of seeding, with their names to correct. */
export function TeamList({ entries, onChange }: { entries: Entries; onChange(entries: Entries): void }) {
  const { teams, unplaced } = entries;
  const people = teams.flatMap(team => team.members).length;
  const [edited, edit] = useState<number>();
  const rearrange = (next: RosterTeam[]) => {
    edit(undefined);
    onChange({ teams: next, unplaced });
  };
  return (
    <>
      {teams.length > 0 && (
        <p role="status">
          {t`${plural(teams.length, { one: '# team', other: '# teams' })} and ${plural(people, { one: '# member', other: '# members' })}, in order of seeding. Nothing is saved yet.`}
        </p>
      )}
      <ol class="team-preview" aria-label={t`Teams to enter`}>
        {teams.map((team, index) => (
          <li key={index}>
            <div class="row">
              <span class="grows">
                <b>{team.name}</b>{' '}
                <span class="muted">
                  {team.members.map(({ name, captain }) => (captain ? t`${name} (captain)` : name)).join(' · ') ||
                    t`Anyone with its link may join`}
                </span>
              </span>
              <Button
                class="link"
                label={t`Edit ${team.name}`}
                pressed={index === edited}
                onClick={() => edit(index === edited ? undefined : index)}
              >
                {t`Edit`}
              </Button>
              <MoveUpButton name={team.name} index={index} onMoveUp={() => rearrange(movedUp(teams, index))} />
              <Button
                icon="close"
                label={t`Leave out ${team.name}`}
                onClick={() => rearrange(teams.filter(other => other !== team))}
              />
            </div>
            {index === edited && (
              <TeamNames
                team={team}
                onChange={(next, name) =>
                  onChange({
                    teams: teams.map(other => (other === team ? next : other)),
                    unplaced: name ? [...unplaced, { name }] : unplaced,
                  })
                }
              />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
