import { useState } from 'preact/hooks';
import { eventAdminApi, type RosterChoices } from '../../lib/api/eventAdmin';
import { isTransient } from '../../lib/api/request';
import { EncodingChoice, isEncodingInDoubt } from '../../lib/ui/EncodingChoice';
import { FileChooser } from '../../lib/ui/FileChooser';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { RosterPreview, RosterTeam, Unplaced } from '../../protocol';
import { type Entries, withFound } from '../../state/event/roster';
import { RosterTable } from './RosterTable';
import { TeamList } from './TeamList';
import { UnplacedList } from './UnplacedList';
import './TeamsInput.css';

interface Props {
  teams: RosterTeam[];
  onChange(teams: RosterTeam[]): void;
}

/** The latest file, which can be read again in another way. */
interface Source {
  file: Blob;
  choices: RosterChoices;
  /** What there was without it. */
  before: Entries;
  preview?: RosterPreview;
  offersEncodings?: boolean;
}

/** Reads a file or typed lines, and shows what it has found, to be corrected. Nothing is saved here. */
export function TeamsInput({ teams, onChange }: Props) {
  const request = useRequest();
  // Used as a key: the first successful read of a text empties the text box.
  const [taken, setTaken] = useState(0);
  const [source, setSource] = useState<Source>();
  const [unplaced, setUnplaced] = useState<Unplaced[]>([]);
  const entries = { teams, unplaced };
  const change = (next: Entries) => {
    onChange(next.teams);
    setUnplaced(next.unplaced);
  };
  const read = (next: Source) =>
    request.run(async () => {
      const { file, choices, before } = next;
      const show = async (preview?: RosterPreview) => {
        const offersEncodings = next.offersEncodings || (await isEncodingInDoubt(file, preview?.roster.encoding));
        setSource({ ...next, preview, offersEncodings });
        change(preview ? withFound(before, preview.roster) : before);
      };
      const preview = await eventAdminApi.previewRoster(file, choices).catch(async error => {
        if (!isTransient(error)) await show();
        throw error;
      });
      await show(preview);
      if (!preview.error && (!next.preview || next.preview.error)) setTaken(taken + 1);
    });
  return (
    <>
      <FileChooser
        key={taken}
        kinds="a roster as CSV, TSV or xlsx"
        text={{
          label: 'Or type or paste the teams or the people, one a line',
          example: 'Red Rooks: Ana (c), Bo, Chloé\nNight Knights',
        }}
        compact={false}
        onFile={file => read({ file, choices: {}, before: entries })}
      />
      {source?.preview && (
        <RosterTable
          preview={source.preview}
          choices={source.choices}
          onChoose={choices => read({ ...source, choices })}
        />
      )}
      <FormError text={request.error ?? source?.preview?.error?.message} />
      {source?.offersEncodings && (
        <EncodingChoice
          encoding={source.choices.encoding ?? source.preview?.roster.encoding ?? undefined}
          onChoose={encoding => read({ ...source, choices: { encoding } })}
        />
      )}
      <TeamList entries={entries} onChange={change} />
      {unplaced.length > 0 && <UnplacedList key={teams.length} entries={entries} onChange={change} />}
    </>
  );
}
