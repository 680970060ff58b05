import { useState } from 'preact/hooks';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { FileChooser } from '../../lib/ui/FileChooser';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { MoveUpButton, movedUp } from '../../lib/ui/MoveUpButton';
import type { RosterTeam } from '../../protocol';
import './TeamsInput.css';

interface Props {
  teams: RosterTeam[];
  onChange(teams: RosterTeam[]): void;
}

/** Reads a file or typed lines, and shows what it has found. Nothing is saved here. */
export function TeamsInput({ teams, onChange }: Props) {
  const request = useRequest();
  // Used as a key: each successful read empties the text box.
  const [taken, setTaken] = useState(0);
  const read = (file: Blob) =>
    request.run(async () => {
      const found = (await eventAdminApi.readRoster(file)).teams;
      onChange([...teams.filter(({ name }) => !found.some(team => team.name === name)), ...found]);
      setTaken(taken + 1);
    });
  return (
    <>
      <FileChooser
        key={taken}
        kinds="a roster as CSV, TSV or xlsx"
        text={{
          label: 'Or type or paste the teams, one a line',
          example: 'Red Rooks: Ana (c), Bo, Chloé\nNight Knights',
        }}
        compact={false}
        onFile={read}
      />
      <FormError text={request.error} />
      {teams.length > 0 && (
        <p role="status">
          {count(teams.length, 'team')} and {count(teams.flatMap(team => team.members).length, 'member')}, in order of
          seeding. Nothing is saved yet.
        </p>
      )}
      <ol class="team-preview" aria-label="Teams to enter">
        {teams.map(({ name, members }, index) => (
          <li key={name} class="row">
            <span class="grows">
              <b>{name}</b>{' '}
              <span class="muted">
                {members.map(member => member.name + (member.captain ? ' (captain)' : '')).join(' · ') ||
                  'Anyone with its link may join'}
              </span>
            </span>
            <MoveUpButton name={name} index={index} onMoveUp={() => onChange(movedUp(teams, index))} />
            <Button
              icon="close"
              label={`Leave out ${name}`}
              onClick={() => onChange(teams.filter(team => team.name !== name))}
            />
          </li>
        ))}
      </ol>
    </>
  );
}
