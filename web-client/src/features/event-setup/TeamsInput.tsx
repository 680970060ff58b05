import { useState } from 'preact/hooks';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { isTransient } from '../../lib/api/request';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { EncodingChoice, isEncodingInDoubt } from '../../lib/ui/EncodingChoice';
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

/** The latest file, if its encoding is in doubt, with the teams that were found in it. */
interface Doubted {
  file: Blob;
  encoding?: string;
  found: RosterTeam[];
}

const without = (teams: RosterTeam[], others: RosterTeam[]) =>
  teams.filter(({ name }) => !others.some(other => other.name === name));

/** Reads a file or typed lines, and shows what it has found. Nothing is saved here. */
export function TeamsInput({ teams, onChange }: Props) {
  const request = useRequest();
  // Used as a key: each successful read empties the text box.
  const [taken, setTaken] = useState(0);
  const [doubted, setDoubted] = useState<Doubted>();
  const read = (file: Blob) =>
    request.run(async () => {
      setDoubted(undefined);
      const { teams: found, encoding } = await eventAdminApi.readRoster(file).catch(async error => {
        if (!isTransient(error) && (await isEncodingInDoubt(file))) setDoubted({ file, found: [] });
        throw error;
      });
      if (encoding && (await isEncodingInDoubt(file, encoding))) setDoubted({ file, encoding, found });
      onChange([...without(teams, found), ...found]);
      setTaken(taken + 1);
    });
  const readAs = ({ file, found: misread }: Doubted, encoding: string) =>
    request.run(async () => {
      let found: RosterTeam[] = [];
      try {
        found = (await eventAdminApi.readRoster(file, encoding)).teams;
      } finally {
        setDoubted({ file, encoding, found });
        onChange([...without(teams, [...misread, ...found]), ...found]);
      }
    });
  // Once the file's teams have been entered or left out, there is nothing to read again.
  const offersEncodings = doubted && (!doubted.found.length || without(teams, doubted.found).length < teams.length);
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
      {offersEncodings && (
        <EncodingChoice encoding={doubted.encoding} onChoose={encoding => readAs(doubted, encoding)} />
      )}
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
